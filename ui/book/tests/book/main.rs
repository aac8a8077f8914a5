mod content;
mod faults;
mod fixture;
mod output;
mod search;
