"""SIP2, the protocol of self-checkout machines, which nearly every library system speaks."""
