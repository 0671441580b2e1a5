# A made-up pack for the browser tests. Its text is model-written.
name: desk
title: Harbour <b>College</b> Library
suggestions:
  - When are you open?
  - Is <i>printing</i> possible?
