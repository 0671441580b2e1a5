"""All the console's sections, in the order of its menu."""

from threadline.engine.channels.console.conversations import pages as conversations
from threadline.engine.channels.console.figures import pages as figures
from threadline.engine.channels.console.live import pages as live
from threadline.engine.channels.console.staff import pages as staff
from threadline.engine.channels.console.tickets import pages as tickets
from threadline.training.console.content import pages as content
from threadline.training.console.inbox import pages as inbox
from threadline.training.console.publishing import pages as publishing

SECTIONS = [pages.section for pages in (live, tickets, conversations, inbox, content, publishing, figures, staff)]
