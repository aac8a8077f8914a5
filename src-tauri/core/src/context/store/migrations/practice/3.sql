-- The plan for today and the calendar read the latest tries. The journal also has the kinds course_try, line_try and feat.
CREATE INDEX by_time ON journal (at);
