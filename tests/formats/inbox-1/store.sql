-- Invented conversations: two on dogs, which were dismissed, and one on football, which waits.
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
CREATE TABLE inbox (
	"key" VARCHAR(64) NOT NULL, 
	started DOUBLE NOT NULL, 
	seq INTEGER NOT NULL, 
	unhelpful BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	reason TEXT, 
	wording VARCHAR(16), 
	follows TEXT, 
	mark VARCHAR(16), 
	cluster VARCHAR(16), 
	settled_by VARCHAR(16), 
	settled_at DOUBLE, 
	checked VARCHAR(16), 
	mended BOOLEAN NOT NULL, 
	centre BLOB, 
	PRIMARY KEY ("key", started, seq), 
	FOREIGN KEY("key", started, seq) REFERENCES turns ("key", started, seq) ON DELETE CASCADE
);
INSERT INTO "inbox" VALUES('web-3bc3fe565a81cac7fb803b43c1b15425',1.7987067510853223801e+09,1,0,1.79870675108588767053e+09,'declined','f97470f9650c052b','','f97470f9650c052b','2bafd717caae6732',NULL,NULL,'0043544a18acccb2',0,X'E03FE103532437324530E6BE3611F6E5AECFDDBE0E0BC1E1E922F0DEF9DD48D32BD8A60BDFBEFBF6B5BE0E175F1B21E52F221A31E70B1C47070CE10528F9D20707C707CA1026F6D56A01F42AD5D84B35C6ABC024290BE9441F010041E11F2BC141F0524A0873B111204BF8320B030E25FD36A41B01E5E009FC1507F6DC290B0010D2E3F2A032E11AC5E80003F09A0E05CF03E021DC2FEAD6FBFACDFF1AFE31BEC12FF9ECFFD3E214F6E639B1F5DEB1E1DFE60EE1F11624FE121F1B32E50A23EEFBFD2FEFDBC3182D1BE921E0E407CF0F21EBF7B41772CFD9E9DDB5260DE61800FB04CBE2140E1402E329761D16D0E3E630EFD41AF4FD05B4E2092B20D5EE57A9FFF33128DE3D2CCF0227B14905BAEFDB42EB510EEE0EE1081524D31EEF1CC94B1434042C1F24D33AED2D613CD2321945200AF80BE515FDEBF1EF1E2427C64A00F521DA10E331E68110F3D5F5F1FBFAF3E4E2180901C7B9021A25FD12BC2005E5DDF10C030FDD37CD10F70EFE130B12DCBBF223E70BECEAD503F2F032062D2411');
INSERT INTO "inbox" VALUES('web-a4fa44694380245aa66c2877a42e6619',1.7987067510699276924e+09,1,0,1.79870675107046627998e+09,'declined','bf436c060e9bfbaa','','bf436c060e9bfbaa','89d5c9be6c20b511','bf436c060e9bfbaa',1.79870675203929424284e+09,'0043544a18acccb2',0,X'FB08221602FE1BDDF5FE2BEF113D3B0B1ED8D717D81AD5F8C713F5FC2400FFDAAD0B1D132C032A381F192D04E809C3EA36E4F9381811CFF006C9D021F8290AFFF4E6DD39173D0B342C1004D2E8FF5D08CDECEC09F42E0B1CC70BFEAF17F4E5B6CFD9FF29231425061BE8F61C041BDC2337FA312CCBCCF08510F3250E26C401000EECD7F61314FFE4D9C4080628D0ED2D3BE269BCF2AC15FDF114E8E91908EC04F32FD807EBDFEF0E2CEE1C3D080622D4C3E8DFF60ABCEA04572032042724192D2FA9C304E8050B0EED0049EC0F2330BCEDD6E167072BF0F7EB00D1D21CBD1500351A2BFD130F0C1A1B27B51144EC3F00F104F1D881252C00D92E170AE9BC0AB3F724ED1D08D8CB0D01F8F54A0D3909C12A17CF0CE8BEF717FDE52DC90409F60FF8ACE4042CE2CB07E5180E0D5C0F17B9F8CFEFEC45D8330CF4D90E371DCFEC00DC17F4F20701F0B6F44D0DEDD410D0160ADF0236B008422303FCEEF20846C43DD125F6A10ACDFC060C45AA1E0415FDC2FA14A0F228F50D2DEDC53617FB0A35EA');
INSERT INTO "inbox" VALUES('web-d300c656de069f28e22b63dc0a278134',1.79870675102433514591e+09,1,0,1.79870675102651929851e+09,'declined','b7f6bb06d4b57e4f','','b7f6bb06d4b57e4f','89d5c9be6c20b511','bf436c060e9bfbaa',1.79870675203929424284e+09,'0043544a18acccb2',0,NULL);
CREATE TABLE inbox_sorter (
	holder VARCHAR(16) NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (holder)
);
INSERT INTO "inbox_sorter" VALUES('32a7aed865b90890',0.0);
CREATE TABLE new_counts (
	quarter INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	amount DOUBLE NOT NULL
);
INSERT INTO "new_counts" VALUES(1998563,'declined','oos',1.0);
INSERT INTO "new_counts" VALUES(1998563,'conversations','',1.0);
INSERT INTO "new_counts" VALUES(1998563,'declined','oos',1.0);
INSERT INTO "new_counts" VALUES(1998563,'conversations','',1.0);
INSERT INTO "new_counts" VALUES(1998563,'declined','oos',1.0);
INSERT INTO "new_counts" VALUES(1998563,'conversations','',1.0);
CREATE TABLE schema_versions (
	part VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (part)
);
INSERT INTO "schema_versions" VALUES('sessions',3);
INSERT INTO "schema_versions" VALUES('inbox',1);
CREATE TABLE sessions (
	"key" VARCHAR(64) NOT NULL, 
	started DOUBLE NOT NULL, 
	expires DOUBLE NOT NULL, 
	seq INTEGER NOT NULL, 
	memory TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "sessions" VALUES('web-d300c656de069f28e22b63dc0a278134',1.79870675102433514591e+09,1.79879315102651929857e+09,1,'{"format":1,"value":{"state":{"topics":[{"destination":"oos","beliefs":{"oos":0.987},"answer":0,"answer_type":"YESNO","at":1798706751.0266438,"vector":"8xIGAOoACrMVDkMmCUYQB/XwxwoAAuTwyPT95hca8tDsBPbJI/cuJ/bZ/+D4BLO2BOwxRyoj353b3wINFgoF+9wBqCz2Ff8SXdj46tfWYs3D2R0gEA7uD+Uy5c87AhLB6MH8Oe8d7vAr9MgR/ELhOQwGIyAFue28ASsK9GPN7AAbzczJ9A7pAODh+xY0yVseOwpM4vbTFyjUB8vTIRn64Bcy0ijZ8eoyOdcuDRI41NmtAPAiEdMbEx09BQ4rTCPoF5T1QuIT9Pr5Dw7NJzgYwSME70HXGe8W+fPb6yTV6gD7Gf7r6x3pCggY8A5E+BbHySADpaESEAvnOc/39tTz5OwqCfn6+OIOHO3qTvgnSLcr+8oiF8Lv/93MGu4QI/I2z7O++UG87BLkGg8MLPUM+MXaGFUy0/IKCNEXNCUM6AD38OIRCj3fr+1SO+2w5tYwMQQdeLoQ/A/63gjy9WPyK98mDZkPyggCAUzxCiMaIwEIEIETNe//CwizLAYIJVEc","nouns":["dogs"],"verbs":["allowed"],"keywords":["dog","allow"],"pronouns":[],"answer_id":"","text":"are dogs allowed","leans":false,"answered":false,"sure":0.006,"refused":false}],"clarification":null,"misses":1,"last_destination":null,"whereabouts":{"usual":"","place":"","at":0.0,"question":null},"desk":{"tasks":[],"finished":null,"focus":null,"accounts":{},"remembered":{},"transcript":[["are dogs allowed","Sorry, I don''t have an answer to that. I can help with our opening hours, how to find us and meeting rooms. Try other words, or ask to talk to a person."]],"tickets":{},"at":1798706751.0266438,"secret_at":0.0}},"typed":[]}}');
INSERT INTO "sessions" VALUES('web-a4fa44694380245aa66c2877a42e6619',1.7987067510699276924e+09,1.79879315107046627991e+09,1,'{"format":1,"value":{"state":{"topics":[{"destination":"oos","beliefs":{"oos":0.901,"desk/hours":0.065},"answer":0,"answer_type":"YESNO","at":1798706751.070549,"vector":"+wgiFgL+G931/ivvET07Cx7Y1xfYGtX4xxP1/CQA/9qtCx0TLAMqOB8ZLQToCcPqNuT5OBgRz/AGydAh+CkK//Tm3TkXPQs0LBAE0uj/XQjN7OwJ9C4LHMcL/q8X9OW2z9n/KSMUJQYb6PYcBBvcIzf6MSzLzPCFEPMlDibEAQAO7Nf2ExT/5NnECAYo0O0tO+JpvPKsFf3xFOjpGQjsBPMv2Afr3+8OLO4cPQgGItTD6N/2CrzqBFcgMgQnJBktL6nDBOgFCw7tAEnsDyMwvO3W4WcHK/D36wDR0hy9FQA1Giv9Ew8MGhsntRFE7D8A8QTx2IElLADZLhcK6bwKs/ck7R0I2MsNAfj1Sg05CcEqF88M6L73F/3lLckECfYP+KzkBCziywflGA4NXA8XufjP7+xF2DMM9NkONx3P7ADcF/TyBwHwtvRNDe3UENAWCt8CNrAIQiMD/O7yCEbEPdEl9qEKzfwGDEWqHgQV/cL6FKDyKPUNLe3FNhf7CjXq","nouns":["dog"],"verbs":["bring"],"keywords":["bring","dog"],"pronouns":[],"answer_id":"","text":"can I bring my dog","leans":false,"answered":false,"sure":0.04,"refused":false}],"clarification":null,"misses":1,"last_destination":null,"whereabouts":{"usual":"","place":"","at":0.0,"question":null},"desk":{"tasks":[],"finished":null,"focus":null,"accounts":{},"remembered":{},"transcript":[["can I bring my dog","Sorry, I don''t have an answer to that. I can help with our opening hours, how to find us and meeting rooms. Try other words, or ask to talk to a person."]],"tickets":{},"at":1798706751.070549,"secret_at":0.0}},"typed":[]}}');
INSERT INTO "sessions" VALUES('web-3bc3fe565a81cac7fb803b43c1b15425',1.7987067510853223801e+09,1.79879315108588767055e+09,1,'{"format":1,"value":{"state":{"topics":[{"destination":"oos","beliefs":{"oos":0.992},"answer":0,"answer_type":"PERSON","at":1798706751.0859685,"vector":"4D/hA1MkNzJFMOa+NhH25a7P3b4OC8Hh6SLw3vndSNMr2KYL37779rW+DhdfGyHlLyIaMecLHEcHDOEFKPnSBwfHB8oQJvbVagH0KtXYSzXGq8AkKQvpRB8BAEHhHyvBQfBSSghzsREgS/gyCwMOJf02pBsB5eAJ/BUH9twpCwAQ0uPyoDLhGsXoAAPwmg4FzwPgIdwv6tb7+s3/Gv4xvsEv+ez/0+IU9uY5sfXeseHf5g7h8RYk/hIfGzLlCiPu+/0v79vDGC0b6SHg5AfPDyHr97QXcs/Z6d21Jg3mGAD7BMviFA4UAuMpdh0W0OPmMO/UGvT9BbTiCSsg1e5Xqf/zMSjePSzPAiexSQW679tC61EO7g7hCBUk0x7vHMlLFDQELB8k0zrtLWE80jIZRSAK+AvlFf3r8e8eJCfGSgD1IdoQ4zHmgRDz1fXx+/rz5OIYCQHHuQIaJf0SvCAF5d3xDAMP3TfNEPcO/hMLEty78iPnC+zq1QPy8DIGLSQR","nouns":["football","match"],"verbs":["won"],"keywords":["won","footbal","match"],"pronouns":[],"answer_id":"","text":"who won the football match","leans":false,"answered":false,"sure":0.004,"refused":false}],"clarification":null,"misses":1,"last_destination":null,"whereabouts":{"usual":"","place":"","at":0.0,"question":null},"desk":{"tasks":[],"finished":null,"focus":null,"accounts":{},"remembered":{},"transcript":[["who won the football match","Sorry, I don''t have an answer to that. I can help with our opening hours, how to find us and meeting rooms. Try other words, or ask to talk to a person."]],"tickets":{},"at":1798706751.0859685,"secret_at":0.0}},"typed":[]}}');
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
INSERT INTO "turns" VALUES('web-d300c656de069f28e22b63dc0a278134',1.79870675102433514591e+09,1,NULL,1.79870675102651929851e+09,'{"format":1,"value":{"text":"are dogs allowed","reply":"Sorry, I don''t have an answer to that. I can help with our opening hours, how to find us and meeting rooms. Try other words, or ask to talk to a person.","action":"decline","destination":"oos","confidence":0.9906,"shift":null,"answer_type":"YESNO","buttons":[{"title":"Talk to a person","payload":"/common/human"}],"masked":false,"ranking":[{"destination":"oos","title":"Something I don''t cover","probability":0.9869,"alone":0.9951},{"destination":"desk/hours","title":"Opening hours","probability":0.0076,"alone":0.0024},{"destination":"desk/rooms","title":"Meeting rooms","probability":0.0043,"alone":0.0011},{"destination":"desk/directions","title":"Finding us","probability":0.0012,"alone":0.0005},{"destination":"common/emergency","title":"Emergency","probability":0.0,"alone":0.0}],"topics":[],"inherited":[],"shift_probability":null,"shift_features":{},"answer_type_features":{"wh_word":"yesno","first_word":"dogs","second_word":"allowed","first_tag":"NNS","second_tag":"VBN","first_noun":"dogs","first_verb":"allowed","head_word":"dogs","nearest_type":"PERSON","naive_bayes":"YESNO","alone":"YESNO"},"word_weights":{},"milliseconds":{"analyse":29.514,"route":0.739,"shift":0.098,"answer_type":2.763,"rank":2.0,"reply":0.228},"reply_confidence":0.0057,"subject":"oos","basis":"ranking","signed_out":false,"candidates":[{"destination":"desk/hours","title":"When are you open?","probability":0.0057},{"destination":"desk/rooms","title":"Meeting rooms: You can keep a room for up to three hours.","probability":0.0025},{"destination":"desk/directions","title":"Where can I find you?","probability":0.0007}],"small_talk":false}}','decline','declined','oos','ranking','are dogs allowed',NULL);
INSERT INTO "turns" VALUES('web-a4fa44694380245aa66c2877a42e6619',1.7987067510699276924e+09,1,NULL,1.79870675107046627998e+09,'{"format":1,"value":{"text":"can I bring my dog","reply":"Sorry, I don''t have an answer to that. I can help with our opening hours, how to find us and meeting rooms. Try other words, or ask to talk to a person.","action":"decline","destination":"oos","confidence":0.9386,"shift":null,"answer_type":"YESNO","buttons":[{"title":"Talk to a person","payload":"/common/human"}],"masked":false,"ranking":[{"destination":"oos","title":"Something I don''t cover","probability":0.9014,"alone":0.9461},{"destination":"desk/hours","title":"Opening hours","probability":0.0654,"alone":0.0225},{"destination":"desk/rooms","title":"Meeting rooms","probability":0.0273,"alone":0.0088},{"destination":"desk/directions","title":"Finding us","probability":0.0054,"alone":0.0024},{"destination":"common/emergency","title":"Emergency","probability":0.0004,"alone":0.0004}],"topics":[],"inherited":[],"shift_probability":null,"shift_features":{},"answer_type_features":{"wh_word":"yesno","first_word":"i","second_word":"bring","first_tag":"PRP","second_tag":"VB","first_noun":"dog","first_verb":"bring","head_word":"dog","nearest_type":"PERSON","naive_bayes":"YESNO","alone":"YESNO"},"word_weights":{},"milliseconds":{"analyse":10.615,"route":0.531,"shift":0.061,"answer_type":0.448,"rank":1.928,"reply":0.229},"reply_confidence":0.04,"subject":"oos","basis":"ranking","signed_out":false,"candidates":[{"destination":"desk/hours","title":"When are you open?","probability":0.04},{"destination":"desk/rooms","title":"Meeting rooms: You can keep a room for up to three hours.","probability":0.0135},{"destination":"desk/rooms","title":"Meeting rooms: To book a meeting room, write to help@example.org with the day and...","probability":0.0033}],"small_talk":false}}','decline','declined','oos','ranking','can I bring my dog',NULL);
INSERT INTO "turns" VALUES('web-3bc3fe565a81cac7fb803b43c1b15425',1.7987067510853223801e+09,1,NULL,1.79870675108588767053e+09,'{"format":1,"value":{"text":"who won the football match","reply":"Sorry, I don''t have an answer to that. I can help with our opening hours, how to find us and meeting rooms. Try other words, or ask to talk to a person.","action":"decline","destination":"oos","confidence":0.9923,"shift":null,"answer_type":"PERSON","buttons":[{"title":"Talk to a person","payload":"/common/human"}],"masked":false,"ranking":[{"destination":"oos","title":"Something I don''t cover","probability":0.9921,"alone":0.9993},{"destination":"desk/hours","title":"Opening hours","probability":0.0038,"alone":0.0001},{"destination":"desk/rooms","title":"Meeting rooms","probability":0.002,"alone":0.0},{"destination":"desk/directions","title":"Finding us","probability":0.0019,"alone":0.0001},{"destination":"common/emergency","title":"Emergency","probability":0.0001,"alone":0.0001}],"topics":[],"inherited":[],"shift_probability":null,"shift_features":{},"answer_type_features":{"wh_word":"who","first_word":"won","second_word":"the","first_tag":"VBD","second_tag":"DT","first_noun":"football","first_verb":"won","head_word":"match","nearest_type":"ENTITY","naive_bayes":"PERSON","alone":"PERSON"},"word_weights":{},"milliseconds":{"analyse":4.882,"route":0.502,"shift":0.041,"answer_type":0.432,"rank":1.69,"reply":0.223},"reply_confidence":0.0044,"subject":"oos","basis":"ranking","signed_out":false,"candidates":[{"destination":"desk/hours","title":"When are you open?","probability":0.0044},{"destination":"desk/directions","title":"Where can I find you?","probability":0.0018},{"destination":"desk/rooms","title":"Meeting rooms: The meeting rooms are on the first floor.","probability":0.0005}],"small_talk":false}}','decline','declined','oos','ranking','who won the football match',NULL);
CREATE INDEX ix_turns_at ON turns (at);
CREATE UNIQUE INDEX turns_by_message ON turns ("key", started, message) WHERE message IS NOT NULL;
CREATE INDEX turns_listed ON turns (started, key, seq, at, action, outcome, subject, basis, rating, text);
CREATE INDEX ix_ticket_links_ticket ON ticket_links (ticket);
CREATE INDEX ix_ticket_links_key ON ticket_links ("key");
CREATE INDEX ix_inbox_mark ON inbox (mark);
CREATE INDEX ix_inbox_cluster ON inbox (cluster);
COMMIT;
