//! What JavaScript calls. Rust owns every buffer and JavaScript copies in and out, so no pointer
//! comes back to be trusted.

#![expect(unsafe_code, reason = "an export needs `no_mangle`")]

use std::cell::RefCell;

thread_local! {
    /// The request, then its files.
    static INBOX: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
    /// The answer, then its file.
    static OUTBOX: RefCell<[Vec<u8>; 2]> = const { RefCell::new([Vec::new(), Vec::new()]) };
}

/// Room for the next part of a request.
#[unsafe(no_mangle)]
extern "C" fn add_part(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|parts| parts.push_mut(vec![0; length]).as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn answer_request() {
    if let [request, uploads @ ..] = &INBOX.take()[..] {
        OUTBOX.set(crate::answer(request, uploads));
    }
}

#[unsafe(no_mangle)]
extern "C" fn answer_start(part: usize) -> *const u8 {
    OUTBOX.with_borrow(|parts| parts[part].as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn answer_length(part: usize) -> usize {
    OUTBOX.with_borrow(|parts| parts[part].len())
}
