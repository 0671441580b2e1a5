title: Printing
examples: [how do I print, can I print here, where are the printers, is printing possible]
answers:
  instruction:
    text: |
      To print:
      1. Upload the file at https://print.example.edu/upload.
      2. Tap your card.
      For help:
      - write to desk@example.edu
      - read [the guide](https://example.edu/guide)
    buttons:
      - {title: See the opening hours, payload: /hours}
