"""Everything that the engine says to a user in its own words. Names in braces are filled in."""

TOO_LONG = "That message is longer than {limit:,} characters. Please shorten it."

# Labels that are no destination
OUT_OF_SCOPE_TITLE = "Something I don't cover"
VAGUE_TITLE = "No subject named"

# Answering
SOURCE = "Source: {source}"
UNFILLED = "I don't have that information yet."

# Offering choices
WHICH_SUBJECT = "What is that about? Tell me the subject."
NOT_SURE = "I'm not sure that I have the answer."
SORRY = "Sorry, that wasn't what you needed."
WHICH_OF_THESE = "Is it one of these?"
IS_IT_THIS = "Is this what you mean?"
NEAREST = "I'm not sure that this answers your question, but it is the nearest I have:"
OR_THESE = "Or did you mean:"
NONE_OF_THESE = "None of these"
OR_A_PERSON = "Or a person can help. {contact}"

# Declining
NO_ANSWER = "Sorry, I don't have an answer to that."
NO_ANSWER_HERE = "Sorry, I don't have an answer to that, but a person may. {contact}"
NO_ANSWER_ON = 'Sorry, what I have on "{subject}" doesn\'t answer that, but a person may know. {contact}'
NOTHING_BETTER = "Sorry, I have no better answer, but a person may. {contact}"
ENGLISH_ONLY = "Sorry, I didn't understand that. I can only read English. {contact}"
NOT_UNDERSTOOD = "Sorry, I didn't understand that. I can only read English."
SCOPE = "I can help with {scope}. Try other words, or ask to talk to a person."
NOT_MANAGING = "Sorry, I'm not managing to help, and a person will do better. {contact}"
TALK_TO_A_PERSON = "Talk to a person"

# Several requests in one message
AND_ALSO = "and {subject}"
PART_UNSURE = 'I\'m not sure what "{text}" is after. Please ask that by itself.'
PART_UNANSWERED = 'I don\'t have an answer to "{text}".'
TOO_MANY = "That is as many as I can take at once. Please send the rest again."

# Collecting details
YES, NO = "Yes", "No"
WHAT_IS_THE = "What is the {name}?"
ONE_AT_A_TIME = "I'll take those one at a time."
BACK_TO_REQUEST = "Back to your request:"
NOT_CAUGHT = "Sorry, I didn't get that."
YES_OR_NO = "Please answer yes or no."
WHICH_OPTION = "Sorry, I can't tell which you mean. You can give its number, or say cancel."
NEEDED = "Sorry, I need {example}. You can also say cancel."
NOT_READ = "Sorry, I didn't get that. You can also say cancel."
TAKE_YOUR_TIME = "Take your time."
CHANGED = "Changed to {value}."
WHICH_INSTEAD = "All right, not that one."
NOTHING_DONE_YET = "I have done nothing yet."
WHAT_TO_CHANGE = "What would you like instead? You can also say cancel."
CHANGE_OR_KEEP = "Did you mean to change it to {value}, or shall I go on as before?"
CHANGE_TO = "Change it to {value}"
AS_BEFORE = "Go on as before"
CANCEL = "Cancel"
WAS_THAT_THE_ANSWER = "I'm not sure that was your answer. Please give it by itself."
IS_THAT_THE_ANSWER = "If that is your answer, please send it again. To stop here, say cancel."
THANKS = "Thanks."
OK = "OK."
ANYTHING_ELSE = "All right. Tell me if you need anything else."

# Ending a request
CANCELLED = "OK, I've dropped that."
REFUSED = "OK, I won't."
NO_FURTHER = "OK, I will take that no further."
NOT_FOLLOWING = "Sorry, I'm not following, so I've dropped that. You can ask to talk to a person."
CANNOT_WITHOUT = "I can't do that without it, I'm afraid. You can ask to talk to a person."
NOTHING_CHANGED = "All right, I have changed nothing."
LAPSED = "I have dropped your earlier request ({title}), so nothing came of it."
MAY_BE_DONE = (
    "I was interrupted after you agreed, so that may already have gone through. "
    "I have done nothing more. Please check before you ask again."
)
NOT_DONE_AGAIN = "I have already dealt with that, and have not done it again."
ALREADY_DONE = "That had already gone through."
FAILED = "Sorry, I can't do that just now. Please try again in a moment, or ask to talk to a person."
UNSETTLED = "Sorry, I couldn't finish that. It is safe to try again, for it will not be done twice."
WENT_WRONG = "Sorry, something went wrong on my side."

# Signing in and out
SIGN_IN_FIRST = "Please sign in first."
WHAT_IS_YOUR = "What is your {name}?"
ASKING_AGAIN = "That answer was held up or sent before my question, so I am asking again."
SIGNED_IN = "Thank you, you are signed in."
NO_MATCH = "That {number} and {pin} don't match."
LOCKED = "There have been too many attempts, so please wait {minutes} minutes, or ask to talk to a person."
CHECK_THEM = "Please check them, or ask to talk to a person."
ONE_ACCOUNT = "I can only see the account that you are signed in to. For another, sign out first."
SIGNED_OUT = "You are signed out."
NOT_SIGNED_IN = "You are not signed in."

# Tickets
CONTACT_QUESTION = "To have staff get back to you, what e-mail address or phone number should I give them?"
TICKET_EXISTS = "Staff already have your request, as ticket {number}."
ANOTHER_TICKET = "If this is something new, what e-mail address or phone number should I give them?"
TICKET_STATUS = (
    "Your request is with staff as ticket {number}, and they will reach you at {contact}. I can't tell how soon."
)
TICKET_OPENED = "I've passed this conversation to staff as ticket {number}. They will reach you at {contact}."

# Live chat
NOT_MANAGING_SO = "Sorry, I'm not managing to help."
QUEUED = "I have asked a member of staff to join this chat."
STILL_QUEUED = "You are still waiting for a member of staff."
NEXT_IN_QUEUE = "You are next in the queue."
PLACE_IN_QUEUE = "You are number {place} in the queue."
MEANWHILE = "You can go on asking me while you wait."
LEFT_QUEUE = "You have left the queue."
NOBODY_CAME = "Sorry, nobody was free to join this chat in time."
NOBODY_LEFT = "Sorry, no member of staff is available any more."
JOINED = "{name} has joined the chat."
PASSED = "{name} has passed this chat to {colleague}."
HANDED_BACK = "{name} has left the chat. You are with the automated assistant again."
DROPPED_OUT = "Sorry, {name} is no longer connected."
CHAT_CLOSED = "This live chat has ended."

# Places
WHICH_PLACE = "That depends on the place. Which one do you mean?"
THIS_PLACE = "I have that for one place only. Is this the one that you mean?"
OTHER_PLACES = "Or type the name of another."
UNKNOWN_PLACE = "I don't have that for the {place}."
NOT_FOR_PLACE = "I don't have that information for {place}. {contact}"
