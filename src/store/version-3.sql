-- Whether it is played with its own choices. Null for a row from before, which is judged when it is read.
ALTER TABLE questions ADD COLUMN needs_choices INTEGER;
-- Where the order of the choices matters, how many wrong ones stand before the answer.
ALTER TABLE questions ADD COLUMN answer_place INTEGER;

-- Of a question that needs its choices: the wrong ones, one a line, and the answer's place as above.
ALTER TABLE missed ADD COLUMN wrong TEXT NOT NULL DEFAULT '';
ALTER TABLE missed ADD COLUMN answer_place INTEGER;
