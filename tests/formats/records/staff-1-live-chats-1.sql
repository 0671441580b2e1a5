BEGIN TRANSACTION;
CREATE TABLE counts (
	quarter INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	amount DOUBLE NOT NULL, 
	PRIMARY KEY (quarter, name, subject)
)
 WITHOUT ROWID

;
CREATE TABLE live_browsers (
	sign_in VARCHAR(64) NOT NULL, 
	available BOOLEAN NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (sign_in)
);
INSERT INTO "live_browsers" VALUES('41f91dcddd97b4179f90fa6c7884a3f9a6893d25430e771a9bdae66ced51455d',1,1.79870618115526151661e+09);
INSERT INTO "live_browsers" VALUES('4c99dbb9bd468a2e702f5db466bda88572c11bb69ab4fbdfac9ff2048d548b06',1,1.79870618125558090214e+09);
CREATE TABLE live_chats (
	number INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" VARCHAR(64) NOT NULL, 
	state VARCHAR(16) NOT NULL, 
	since DOUBLE NOT NULL, 
	member VARCHAR(254) NOT NULL, 
	shown TEXT NOT NULL, 
	passed_by TEXT NOT NULL, 
	offered BOOLEAN NOT NULL, 
	visitor VARCHAR(16) NOT NULL, 
	seen DOUBLE NOT NULL, 
	revision BIGINT NOT NULL, 
	UNIQUE ("key")
);
INSERT INTO "live_chats" VALUES(1,'web-e7c16accda04045df3989e350445b276','closed',1.7987061819861297607e+09,'admin','Demo admin','',0,'here',1.79870618167065620426e+09,11);
INSERT INTO "live_chats" VALUES(2,'web-274f63bde35d91157030f57176735f9c','talking',1.79870618209478545191e+09,'desk@example.org','Demo desk','Demo admin',0,'here',1.79870618201695370678e+09,18);
INSERT INTO "live_chats" VALUES(3,'web-ba2da2b22ee9bed14c2a370f0bef1e6f','waiting',1.79870618212869858736e+09,'','','',0,'here',1.79870618212869858736e+09,20);
CREATE TABLE live_clock (
	revision BIGINT NOT NULL
);
INSERT INTO "live_clock" VALUES(20);
CREATE TABLE live_messages (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" VARCHAR(64) NOT NULL, 
	"after" INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	author VARCHAR(16) NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	sent_as TEXT, 
	UNIQUE ("key", author, sent_as)
);
INSERT INTO "live_messages" VALUES(1,'web-e7c16accda04045df3989e350445b276',1,1.79870618174484109882e+09,'notice','','Demo admin has joined the chat.',NULL);
INSERT INTO "live_messages" VALUES(2,'web-e7c16accda04045df3989e350445b276',1,1.79870618193215751649e+09,'visitor','','Is the café open?','"v1"');
INSERT INTO "live_messages" VALUES(3,'web-e7c16accda04045df3989e350445b276',1,1.79870618195775151251e+09,'staff','Demo admin','Until four.','"s1"');
INSERT INTO "live_messages" VALUES(4,'web-e7c16accda04045df3989e350445b276',1,1.7987061819861297607e+09,'notice','','Demo admin has left the chat. You are with the automated assistant again.',NULL);
INSERT INTO "live_messages" VALUES(5,'web-274f63bde35d91157030f57176735f9c',1,1.79870618206707119941e+09,'notice','','Demo admin has joined the chat.',NULL);
INSERT INTO "live_messages" VALUES(6,'web-274f63bde35d91157030f57176735f9c',1,1.79870618208362174038e+09,'visitor','','I have lost my scarf','7');
INSERT INTO "live_messages" VALUES(7,'web-274f63bde35d91157030f57176735f9c',1,1.79870618209478545191e+09,'notice','','Demo admin has passed this chat to Demo desk.',NULL);
CREATE TABLE new_counts (
	quarter INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	amount DOUBLE NOT NULL
);
INSERT INTO "new_counts" VALUES(1998562,'chats queued','',1.0);
INSERT INTO "new_counts" VALUES(1998562,'handed over','common/human',1.0);
INSERT INTO "new_counts" VALUES(1998562,'conversations','',1.0);
INSERT INTO "new_counts" VALUES(1998562,'conversations handed over','',1.0);
INSERT INTO "new_counts" VALUES(1998562,'chats taken','',1.0);
INSERT INTO "new_counts" VALUES(1998562,'seconds waited','',7.4184894561767578125e-02);
INSERT INTO "new_counts" VALUES(1998562,'chats queued','',1.0);
INSERT INTO "new_counts" VALUES(1998562,'handed over','common/human',1.0);
INSERT INTO "new_counts" VALUES(1998562,'conversations','',1.0);
INSERT INTO "new_counts" VALUES(1998562,'conversations handed over','',1.0);
INSERT INTO "new_counts" VALUES(1998562,'chats taken','',1.0);
INSERT INTO "new_counts" VALUES(1998562,'seconds waited','',5.011749267578125e-02);
INSERT INTO "new_counts" VALUES(1998562,'chats queued','',1.0);
INSERT INTO "new_counts" VALUES(1998562,'handed over','common/human',1.0);
INSERT INTO "new_counts" VALUES(1998562,'conversations','',1.0);
INSERT INTO "new_counts" VALUES(1998562,'conversations handed over','',1.0);
CREATE TABLE schema_versions (
	part VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (part)
);
INSERT INTO "schema_versions" VALUES('sessions',3);
INSERT INTO "schema_versions" VALUES('live chats',1);
INSERT INTO "schema_versions" VALUES('staff',1);
CREATE TABLE sessions (
	"key" VARCHAR(64) NOT NULL, 
	started DOUBLE NOT NULL, 
	expires DOUBLE NOT NULL, 
	seq INTEGER NOT NULL, 
	memory TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "sessions" VALUES('web-e7c16accda04045df3989e350445b276',1.79870618127786326403e+09,1.79879258128385782246e+09,1,'{"format":1,"value":{"state":{"topics":[],"clarification":null,"misses":0,"last_destination":"common/human","whereabouts":{"usual":"","place":"","at":0.0,"question":null},"desk":{"tasks":[],"finished":null,"focus":null,"accounts":{},"remembered":{},"transcript":[["I want to talk to a human","I have asked a member of staff to join this chat. You are next in the queue. You can go on asking me while you wait."]],"tickets":{},"at":1798706181.2839782,"secret_at":0.0}},"typed":[]}}');
INSERT INTO "sessions" VALUES('web-274f63bde35d91157030f57176735f9c',1.79870618200882124906e+09,1.79879258201358652115e+09,1,'{"format":1,"value":{"state":{"topics":[],"clarification":null,"misses":0,"last_destination":"common/human","whereabouts":{"usual":"","place":"","at":0.0,"question":null},"desk":{"tasks":[],"finished":null,"focus":null,"accounts":{},"remembered":{},"transcript":[["I want to talk to a human","I have asked a member of staff to join this chat. You are next in the queue. You can go on asking me while you wait."]],"tickets":{},"at":1798706182.013713,"secret_at":0.0}},"typed":[]}}');
INSERT INTO "sessions" VALUES('web-ba2da2b22ee9bed14c2a370f0bef1e6f',1.79870618212299752231e+09,1.79879258212603759768e+09,1,'{"format":1,"value":{"state":{"topics":[],"clarification":null,"misses":0,"last_destination":"common/human","whereabouts":{"usual":"","place":"","at":0.0,"question":null},"desk":{"tasks":[],"finished":null,"focus":null,"accounts":{},"remembered":{},"transcript":[["I want to talk to a human","I have asked a member of staff to join this chat. You are next in the queue. You can go on asking me while you wait."]],"tickets":{},"at":1798706182.1261368,"secret_at":0.0}},"typed":[]}}');
CREATE TABLE staff (
	name VARCHAR(254) NOT NULL, 
	shown TEXT NOT NULL, 
	role VARCHAR(16) NOT NULL, 
	password TEXT, 
	subject TEXT, 
	added DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "staff" VALUES('admin','Demo admin','admin','$argon2id$v=19$m=65536,t=3,p=4$aZ0lW9RWq9gWtl4VMAcK0g$U3bBkSFXfO28EoolcSyyt48DbhhtvJAm/mtabxWGpYw',NULL,1.79870618075304770466e+09);
INSERT INTO "staff" VALUES('desk@example.org','Demo desk','desk',NULL,'demo-subject',1.79870618076851177219e+09);
CREATE TABLE staff_attempts (
	name VARCHAR(64) NOT NULL, 
	address VARCHAR(64) NOT NULL, 
	at DOUBLE NOT NULL
);
INSERT INTO "staff_attempts" VALUES('8c6976e5b5410415bde908bd4dee15dfb167a9c873fc4bb8a81f6f2ab448a918','192.0.2.1',1.79870618077267146106e+09);
CREATE TABLE staff_changes (
	number INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	at DOUBLE NOT NULL, 
	who TEXT NOT NULL, 
	what TEXT NOT NULL
);
INSERT INTO "staff_changes" VALUES(1,1.79870618175395131106e+09,'admin','Took the chat with visitor 1');
INSERT INTO "staff_changes" VALUES(2,1.798706181993701458e+09,'admin','Closed the chat with visitor 1');
INSERT INTO "staff_changes" VALUES(3,1.7987061820707337857e+09,'admin','Took the chat with visitor 2');
INSERT INTO "staff_changes" VALUES(4,1.79870618210603904719e+09,'admin','Passed the chat with visitor 2 to desk@example.org');
CREATE TABLE staff_sign_ins (
	digest VARCHAR(64) NOT NULL, 
	name VARCHAR(254) NOT NULL, 
	started DOUBLE NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(name) REFERENCES staff (name) ON DELETE CASCADE
);
INSERT INTO "staff_sign_ins" VALUES('41f91dcddd97b4179f90fa6c7884a3f9a6893d25430e771a9bdae66ced51455d','admin',1.79870618106468725203e+09,1.79874938106468725204e+09);
INSERT INTO "staff_sign_ins" VALUES('4c99dbb9bd468a2e702f5db466bda88572c11bb69ab4fbdfac9ff2048d548b06','desk@example.org',1.79870618118189978598e+09,1.79874938118189978599e+09);
CREATE TABLE ticket_links (
	ticket INTEGER NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	started DOUBLE NOT NULL
);
CREATE TABLE turns (
	"key" VARCHAR(64) NOT NULL, 
	started DOUBLE NOT NULL, 
	seq INTEGER NOT NULL, 
	message TEXT, 
	at DOUBLE NOT NULL, 
	record TEXT NOT NULL, action TEXT NOT NULL DEFAULT '', outcome TEXT NOT NULL DEFAULT '', subject TEXT NOT NULL DEFAULT '', basis TEXT NOT NULL DEFAULT '', text TEXT NOT NULL DEFAULT '', rating BOOLEAN, 
	PRIMARY KEY ("key", started, seq)
);
INSERT INTO "turns" VALUES('web-e7c16accda04045df3989e350445b276',1.79870618127786326403e+09,1,'"g0"',1.79870618128385782244e+09,'{"format":1,"value":{"text":"I want to talk to a human","reply":"I have asked a member of staff to join this chat. You are next in the queue. You can go on asking me while you wait.","action":"handoff","destination":"common/human","confidence":1.0,"shift":null,"answer_type":"INSTRUCTION","buttons":[],"masked":false,"ranking":[{"destination":"common/human","title":"Talk to a person","probability":1.0,"alone":1.0},{"destination":"desk/pay","title":"Paying","probability":0.0,"alone":0.0},{"destination":"common/about-bot","title":"About this assistant","probability":0.0,"alone":0.0},{"destination":"desk/locker","title":"Lockers","probability":0.0,"alone":0.0},{"destination":"desk/markup","title":"<u>Markup</u>","probability":0.0,"alone":0.0}],"topics":[],"inherited":[],"shift_probability":null,"shift_features":{},"answer_type_features":{"wh_word":"none","first_word":"i","second_word":"want","first_tag":"PRP","second_tag":"VBP","first_noun":"human","first_verb":"want","head_word":"human","nearest_type":"PERSON","naive_bayes":"INSTRUCTION","alone":"INSTRUCTION"},"word_weights":{"want":0.12,"talk":0.187,"human":0.473},"milliseconds":{"analyse":347.831,"route":4.399,"shift":0.142,"answer_type":15.553,"rank":5.395,"reply":6.63},"reply_confidence":1.0,"subject":"common/human","basis":"subject","signed_out":false,"candidates":[{"destination":"common/human","title":"I want to talk to a human","probability":1.0}],"small_talk":true}}','handoff','handed over','common/human','subject','I want to talk to a human',NULL);
INSERT INTO "turns" VALUES('web-274f63bde35d91157030f57176735f9c',1.79870618200882124906e+09,1,'"g1"',1.79870618201358652109e+09,'{"format":1,"value":{"text":"I want to talk to a human","reply":"I have asked a member of staff to join this chat. You are next in the queue. You can go on asking me while you wait.","action":"handoff","destination":"common/human","confidence":1.0,"shift":null,"answer_type":"INSTRUCTION","buttons":[],"masked":false,"ranking":[{"destination":"common/human","title":"Talk to a person","probability":1.0,"alone":1.0},{"destination":"desk/pay","title":"Paying","probability":0.0,"alone":0.0},{"destination":"common/about-bot","title":"About this assistant","probability":0.0,"alone":0.0},{"destination":"desk/locker","title":"Lockers","probability":0.0,"alone":0.0},{"destination":"desk/markup","title":"<u>Markup</u>","probability":0.0,"alone":0.0}],"topics":[],"inherited":[],"shift_probability":null,"shift_features":{},"answer_type_features":{"wh_word":"none","first_word":"i","second_word":"want","first_tag":"PRP","second_tag":"VBP","first_noun":"human","first_verb":"want","head_word":"human","nearest_type":"PERSON","naive_bayes":"INSTRUCTION","alone":"INSTRUCTION"},"word_weights":{"want":0.12,"talk":0.187,"human":0.473},"milliseconds":{"analyse":0.613,"route":0.57,"shift":0.053,"answer_type":0.429,"rank":1.141,"reply":3.489},"reply_confidence":1.0,"subject":"common/human","basis":"subject","signed_out":false,"candidates":[{"destination":"common/human","title":"I want to talk to a human","probability":1.0}],"small_talk":true}}','handoff','handed over','common/human','subject','I want to talk to a human',NULL);
INSERT INTO "turns" VALUES('web-ba2da2b22ee9bed14c2a370f0bef1e6f',1.79870618212299752231e+09,1,'"g2"',1.79870618212603759766e+09,'{"format":1,"value":{"text":"I want to talk to a human","reply":"I have asked a member of staff to join this chat. You are next in the queue. You can go on asking me while you wait.","action":"handoff","destination":"common/human","confidence":1.0,"shift":null,"answer_type":"INSTRUCTION","buttons":[],"masked":false,"ranking":[{"destination":"common/human","title":"Talk to a person","probability":1.0,"alone":1.0},{"destination":"desk/pay","title":"Paying","probability":0.0,"alone":0.0},{"destination":"common/about-bot","title":"About this assistant","probability":0.0,"alone":0.0},{"destination":"desk/locker","title":"Lockers","probability":0.0,"alone":0.0},{"destination":"desk/markup","title":"<u>Markup</u>","probability":0.0,"alone":0.0}],"topics":[],"inherited":[],"shift_probability":null,"shift_features":{},"answer_type_features":{"wh_word":"none","first_word":"i","second_word":"want","first_tag":"PRP","second_tag":"VBP","first_noun":"human","first_verb":"want","head_word":"human","nearest_type":"PERSON","naive_bayes":"INSTRUCTION","alone":"INSTRUCTION"},"word_weights":{"want":0.12,"talk":0.187,"human":0.473},"milliseconds":{"analyse":0.552,"route":0.514,"shift":0.057,"answer_type":0.391,"rank":0.674,"reply":8.721},"reply_confidence":1.0,"subject":"common/human","basis":"subject","signed_out":false,"candidates":[{"destination":"common/human","title":"I want to talk to a human","probability":1.0}],"small_talk":true}}','handoff','handed over','common/human','subject','I want to talk to a human',NULL);
CREATE UNIQUE INDEX turns_by_message ON turns ("key", started, message) WHERE message IS NOT NULL;
CREATE INDEX ix_turns_at ON turns (at);
CREATE INDEX turns_listed ON turns (started, key, seq, at, action, outcome, subject, basis, rating, text);
CREATE INDEX ix_ticket_links_ticket ON ticket_links (ticket);
CREATE INDEX ix_ticket_links_key ON ticket_links ("key");
CREATE INDEX ix_live_chats_state ON live_chats (state);
CREATE INDEX ix_live_chats_revision ON live_chats (revision);
CREATE INDEX ix_live_messages_at ON live_messages (at);
CREATE INDEX ix_staff_attempts_at ON staff_attempts (at);
CREATE INDEX ix_staff_attempts_address ON staff_attempts (address);
CREATE INDEX ix_staff_attempts_name ON staff_attempts (name);
CREATE INDEX ix_staff_sign_ins_name ON staff_sign_ins (name);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('live_chats',3);
INSERT INTO "sqlite_sequence" VALUES('live_messages',7);
INSERT INTO "sqlite_sequence" VALUES('staff_changes',4);
COMMIT;
