//! A stream of messages over a cable that drops and damages words. Each packet is repeated until
//! it is acknowledged. Nothing here allocates, since it runs in an interrupt.

use heapless::{Deque, Vec};

use crate::packet::{PAYLOAD, Packet, WORDS, Words};

/// The longest message, which a byte for its length precedes.
const LONGEST: usize = 255;
const BUFFER: usize = 2 * (LONGEST + 1);

/// One end of the cable.
pub struct Line {
    /// What we send, until it is acknowledged.
    packet: Packet,
    sending: Words,
    sent: usize,
    window: Words,
    outbox: Deque<u8, BUFFER>,
    inbox: Deque<u8, BUFFER>,
    leaving: bool,
    pub(crate) is_host: Option<bool>,
    pub(crate) partner_left: bool,
    /// Packets from the partner. It wraps.
    pub(crate) heard: u16,
}

impl Line {
    /// `token` should differ from one visit to the next, so that a partner notices a restart.
    pub const fn new(token: u16) -> Self {
        Self {
            packet: Packet {
                from: token | 1,
                to: 0,
                turn: false,
                wanted: false,
                goodbye: false,
                length: 0,
                payload: [0; PAYLOAD],
            },
            sending: [0; WORDS],
            sent: WORDS,
            window: [0; WORDS],
            outbox: Deque::new(),
            inbox: Deque::new(),
            leaving: false,
            is_host: None,
            partner_left: false,
            heard: 0,
        }
    }

    /// Takes the partner's word from a transfer, and returns ours for the next. The console that
    /// drives the clock when the two first meet is the host.
    pub fn exchange(&mut self, word: u16, drives_clock: bool) -> u16 {
        self.window.copy_within(1.., 0);
        self.window[WORDS - 1] = word;
        if let Some(packet) = Packet::read(&self.window) {
            self.hear(&packet, drives_clock);
        }
        if self.sent == WORDS {
            self.refill();
            (self.sending, self.sent) = (self.packet.words(), 0);
        }
        self.sent += 1;
        self.sending[self.sent - 1]
    }

    /// Says whether there was room for it.
    pub fn send(&mut self, message: &[u8]) -> bool {
        let fits = message.len() <= LONGEST && self.outbox.len() + message.len() < BUFFER;
        if fits {
            for &byte in [message.len() as u8].iter().chain(message) {
                _ = self.outbox.push_back(byte);
            }
        }
        fits
    }

    pub fn receive(&mut self) -> Option<Vec<u8, LONGEST>> {
        let length = usize::from(*self.inbox.front()?);
        if self.inbox.len() <= length {
            return None;
        }
        self.inbox.pop_front();
        Some((0..length).filter_map(|_| self.inbox.pop_front()).collect())
    }

    /// Says goodbye, once all that was sent has arrived.
    pub fn leave(&mut self) {
        self.leaving = true;
    }

    /// `None` until the two have met.
    pub fn is_host(&self) -> Option<bool> {
        self.is_host
    }

    fn hear(&mut self, heard: &Packet, drives_clock: bool) {
        let own = &mut self.packet;
        let is_for_us = heard.to == own.from;
        if own.to == 0 && (is_for_us || heard.to == 0 && !heard.goodbye) {
            (own.to, self.is_host) = (heard.from, Some(drives_clock));
        }
        if heard.from != own.to {
            // Our partner has started afresh.
            self.partner_left |= own.to != 0;
            return;
        }
        self.heard = self.heard.wrapping_add(1);
        self.partner_left |= heard.goodbye;
        if !is_for_us {
            return;
        }
        if own.length > 0 && heard.wanted != own.turn {
            (own.turn, own.length) = (heard.wanted, 0);
        }
        let payload = &heard.payload[..heard.length.into()];
        if heard.turn == own.wanted && heard.length > 0 && self.inbox.len() + PAYLOAD <= BUFFER {
            payload
                .iter()
                .for_each(|&byte| _ = self.inbox.push_back(byte));
            own.wanted = !own.wanted;
        }
    }

    fn refill(&mut self) {
        let own = &mut self.packet;
        if own.length == 0 {
            let bytes = core::iter::from_fn(|| self.outbox.pop_front());
            for (place, byte) in own.payload.iter_mut().zip(bytes) {
                (*place, own.length) = (byte, own.length + 1);
            }
            own.goodbye = self.leaving && own.length == 0;
        }
    }
}
