examples: [open the safe, unlock my room safe, the safe is locked, I need the safe opened, help with the safe, room safe]
answers:
  instruction: {text: Call reception., handler: open_safe}
