"""The people who run the bot: their accounts, their sign-ins and what they changed."""
