use std::{
    sync::mpsc::{self, Receiver},
    thread,
};

use oakboard_protocol::{Activity, Error, Event};

use super::{Arc, Priority, Task, TaskHandle, Tasks};

/// Spawns work that runs until it is stopped the first time, and gives the number of its attempt the second.
fn interruptible(tasks: &Arc<Tasks>) -> (TaskHandle, Receiver<u32>, Receiver<Result<u32, Error>>) {
    let (began, attempts) = mpsc::channel();
    let (ended, outcomes) = mpsc::channel();
    let mut attempt = 0;
    let work = move |task: &Task| {
        attempt += 1;
        began.send(attempt).unwrap();
        while attempt == 1 && task.check().is_ok() {
            thread::yield_now();
        }
        Ok(attempt)
    };
    let handle = tasks.spawn(Priority::Background, None, work, move |outcome| ended.send(outcome).unwrap());
    (handle.unwrap(), attempts, outcomes)
}

#[test]
fn suspending_stops_a_task_and_resuming_begins_it_again() {
    let tasks = Tasks::new(Arc::default());
    let (_handle, attempts, outcomes) = interruptible(&tasks);
    assert_eq!(attempts.recv(), Ok(1));
    tasks.suspend();
    assert_eq!(tasks.run(|_| ()), Err(Error::Cancelled));
    assert_eq!(tasks.transfer(Activity::Importing, Task::check), Ok(()));
    assert!(attempts.try_recv().is_err());
    tasks.resume();
    assert_eq!(outcomes.recv(), Ok(Ok(2)));
}

#[test]
fn dropping_its_handle_stops_a_task_and_nobody_hears_of_it() {
    let (handle, attempts, outcomes) = interruptible(&Tasks::new(Arc::default()));
    attempts.recv().unwrap();
    drop(handle);
    assert!(outcomes.recv().is_err() && attempts.recv().is_err());
}

#[test]
fn a_panic_becomes_an_error() {
    let tasks = Tasks::new(Arc::default());
    let (ended, outcomes) = mpsc::channel::<Result<(), Error>>();
    let _handle = tasks.spawn(Priority::Foreground, None, |_| panic!(), move |outcome| ended.send(outcome).unwrap());
    assert_eq!(outcomes.recv(), Ok(Err(Error::Internal)));
    assert_eq!(tasks.run::<()>(|_| panic!()), Err(Error::Internal));
    assert_eq!(tasks.transfer::<()>(Activity::Exporting, |_| panic!()), Err(Error::Internal));
    assert!(!tasks.is_transferring());
}

#[test]
fn a_transfer_shows_its_progress_and_is_cancelled_by_its_id() {
    let tasks = Tasks::new(Arc::default());
    let outcome = tasks.transfer(Activity::Exporting, |task| {
        task.set_total(8);
        task.advance(2);
        task.show(5);
        let [(_, Event::TaskProgress(progress))] = tasks.events.after(0)[..] else { panic!() };
        assert_eq!((progress.count, progress.percent), (5, Some(25)));
        tasks.cancel_transfer(progress.task);
        task.check()
    });
    assert_eq!(outcome, Err(Error::Cancelled));
    assert!(matches!(tasks.events.after(0)[..], [(_, Event::TaskEnded(_))]));
}
