-- The plan for today and the calendar read the latest tries. The journal also has the kinds course_try, line_try and milestone.
CREATE INDEX by_time ON journal (at);
