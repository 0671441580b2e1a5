title: <u>Markup</u>
examples: [show me some markup, what does html look like, give me an example tag]
answers:
  any:
    text: <img src=x onerror=alert(1)> <script>alert(2)</script> &amp; [press](javascript:alert(3))
    buttons:
      - {title: <b>Bold</b>, payload: /hours}
