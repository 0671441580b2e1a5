title: Lockers
examples: [open my locker, unlock my locker, I need to get into my locker]
answers:
  instruction:
    text: Lockers open with a PIN.
    handler: open_locker
