//! Work on the chip is done in short slices. It is written once, as `async` code, and either runs
//! through with a call after each slice or stops after each until it is polled again.

use core::future::poll_fn;
use core::pin::{Pin, pin};
use core::task::{Context, Poll, Waker};

pub(super) struct Pace<'a> {
    report: Option<&'a mut dyn FnMut(u8)>,
    pub percent: u8,
}

impl<'a> Pace<'a> {
    /// Calls `report` with the percentage done after each slice.
    pub fn reporting(report: &'a mut dyn FnMut(u8)) -> Self {
        Self {
            report: Some(report),
            percent: 0,
        }
    }

    /// Stops after each slice.
    pub fn stepping() -> Self {
        Self {
            report: None,
            percent: 0,
        }
    }

    /// Ends a slice.
    pub fn pause(&mut self) -> impl Future<Output = ()> + use<> {
        let percent = self.percent;
        let mut stop = self.report.as_mut().map(|report| report(percent)).is_none();
        poll_fn(move |_| match core::mem::take(&mut stop) {
            true => Poll::Pending,
            false => Poll::Ready(()),
        })
    }
}

pub(super) fn step<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

pub(super) fn run<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(outcome) = step(work.as_mut()) {
            return outcome;
        }
    }
}
