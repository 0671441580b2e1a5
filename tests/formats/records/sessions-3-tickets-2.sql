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
INSERT INTO "counts" VALUES(1997777,'answered','library/printing',1.0);
INSERT INTO "counts" VALUES(1997777,'conversations','',1.0);
INSERT INTO "counts" VALUES(1997777,'conversations handed over','',1.0);
INSERT INTO "counts" VALUES(1997777,'declined','oos',1.0);
INSERT INTO "counts" VALUES(1997777,'handed over','common/human',1.0);
CREATE TABLE new_counts (
	quarter INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	amount DOUBLE NOT NULL
);
INSERT INTO "new_counts" VALUES(1997777,'helpful','library/printing',1.0);
CREATE TABLE schema_versions (
	part VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (part)
);
INSERT INTO "schema_versions" VALUES('tickets',2);
INSERT INTO "schema_versions" VALUES('sessions',3);
CREATE TABLE sessions (
	"key" VARCHAR(64) NOT NULL, 
	started DOUBLE NOT NULL, 
	expires DOUBLE NOT NULL, 
	seq INTEGER NOT NULL, 
	memory TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "sessions" VALUES('named-5f14f9e6d80f802a65269804f2552ef9',1798000000.0,1798086400.0,3,'{"format":1,"value":{"state":{"topics":[],"clarification":null,"misses":0,"last_destination":null,"whereabouts":{"usual":"","place":"","at":0.0,"question":null},"desk":{"tasks":[],"finished":null,"focus":null,"accounts":{},"remembered":{},"transcript":[],"tickets":{"task":1},"at":0.0,"secret_at":0.0}},"typed":[]}}');
CREATE TABLE ticket_links (
	ticket INTEGER NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	started DOUBLE NOT NULL
);
INSERT INTO "ticket_links" VALUES(1,'named-5f14f9e6d80f802a65269804f2552ef9',1798000000.0);
CREATE TABLE ticket_notices (
	ticket INTEGER NOT NULL, 
	channel VARCHAR(16) NOT NULL, 
	attempts INTEGER NOT NULL, 
	due DOUBLE, 
	error TEXT, 
	PRIMARY KEY (ticket, channel), 
	FOREIGN KEY(ticket) REFERENCES tickets (number)
);
INSERT INTO "ticket_notices" VALUES(1,'e-mail',0,0.0,NULL);
CREATE TABLE tickets (
	number INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" VARCHAR(64) NOT NULL, 
	contact TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	account TEXT NOT NULL, 
	transcript TEXT NOT NULL, 
	opened DOUBLE NOT NULL, 
	closed DOUBLE, assignee TEXT, 
	UNIQUE ("key")
);
INSERT INTO "tickets" VALUES(1,'k1','visitor@example.org','where is the lift','common/human','','[{"role": "user", "text": "where is the lift"}, {"role": "bot", "text": "Sorry."}]',1798000000.0,NULL,'dana');
CREATE TABLE turns (
	"key" VARCHAR(64) NOT NULL, 
	started DOUBLE NOT NULL, 
	seq INTEGER NOT NULL, 
	message TEXT, 
	at DOUBLE NOT NULL, 
	record TEXT NOT NULL, action TEXT NOT NULL DEFAULT '', outcome TEXT NOT NULL DEFAULT '', subject TEXT NOT NULL DEFAULT '', basis TEXT NOT NULL DEFAULT '', text TEXT NOT NULL DEFAULT '', rating BOOLEAN, 
	PRIMARY KEY ("key", started, seq)
);
INSERT INTO "turns" VALUES('named-5f14f9e6d80f802a65269804f2552ef9',1798000000.0,1,NULL,1798000000.0,'{"format":1,"value":{"text":"can I print here","reply":"Yes.","action":"answer","destination":"library/printing","confidence":0.9,"shift":null,"answer_type":"YESNO","buttons":[],"masked":false,"ranking":[],"topics":[],"inherited":[],"shift_probability":null,"shift_features":{},"answer_type_features":{},"word_weights":{},"milliseconds":{},"reply_confidence":0.9,"subject":"library/printing","basis":"ranking","signed_out":false,"candidates":[],"small_talk":false}}','answer','answered','library/printing','ranking','can I print here',1);
INSERT INTO "turns" VALUES('named-5f14f9e6d80f802a65269804f2552ef9',1798000000.0,2,NULL,1798000000.0,'{"format":1,"value":{"text":"where is the lift","reply":"Sorry.","action":"decline","destination":"oos","confidence":0.9,"shift":null,"answer_type":"YESNO","buttons":[],"masked":false,"ranking":[],"topics":[],"inherited":[],"shift_probability":null,"shift_features":{},"answer_type_features":{},"word_weights":{},"milliseconds":{},"reply_confidence":0.9,"subject":"oos","basis":"ranking","signed_out":false,"candidates":[],"small_talk":false}}','decline','declined','oos','ranking','where is the lift',NULL);
INSERT INTO "turns" VALUES('named-5f14f9e6d80f802a65269804f2552ef9',1798000000.0,3,NULL,1798000000.0,'{"format":1,"value":{"text":"[email]","reply":"Passed on.","action":"handoff","destination":"common/human","confidence":0.9,"shift":null,"answer_type":"YESNO","buttons":[],"masked":false,"ranking":[],"topics":[],"inherited":[],"shift_probability":null,"shift_features":{},"answer_type_features":{},"word_weights":{},"milliseconds":{},"reply_confidence":0.9,"subject":"common/human","basis":"steering","signed_out":false,"candidates":[],"small_talk":false}}','handoff','handed over','common/human','steering','[email]',NULL);
CREATE INDEX ix_tickets_closed ON tickets (closed);
CREATE INDEX ix_ticket_notices_due ON ticket_notices (due);
CREATE INDEX ix_turns_at ON turns (at);
CREATE UNIQUE INDEX turns_by_message ON turns ("key", started, message) WHERE message IS NOT NULL;
CREATE INDEX turns_listed ON turns (started, key, seq, at, action, outcome, subject, basis, rating, text);
CREATE INDEX ix_ticket_links_ticket ON ticket_links (ticket);
CREATE INDEX ix_ticket_links_key ON ticket_links ("key");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tickets',1);
COMMIT;
