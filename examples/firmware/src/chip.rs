//! The little that the game needs of the nRF51822. For another chip, replace this file and
//! `memory.x`.

use core::{fmt, ptr};

use cortex_m_rt::STACK_PAINT_VALUE;

/// The address of one of the chip's registers, from its reference manual.
#[derive(Clone, Copy)]
struct Register(usize);

const START_CRYSTAL: Register = Register(0x4000_0000);

const START_RECEIVING: Register = Register(0x4000_2000);
const START_SENDING: Register = Register(0x4000_2008);
const HAS_RECEIVED: Register = Register(0x4000_2108);
const HAS_SENT: Register = Register(0x4000_211c);
const ENABLE_SERIAL: Register = Register(0x4000_2500);
const SENDING_PIN: Register = Register(0x4000_250c);
const RECEIVING_PIN: Register = Register(0x4000_2514);
const RECEIVED: Register = Register(0x4000_2518);
const TO_SEND: Register = Register(0x4000_251c);
const BAUD_RATE: Register = Register(0x4000_2524);
const BAUD_115200: u32 = 0x01d7_e000;

const START_TIMER: Register = Register(0x4000_8000);
const CAPTURE_TIME: Register = Register(0x4000_8040);
const TIMER_WIDTH: Register = Register(0x4000_8508);
const TIMER_DIVIDER: Register = Register(0x4000_8510);
const CAPTURED_TIME: Register = Register(0x4000_8540);

impl Register {
    fn read(self) -> u32 {
        // SAFETY: each `Register` above is a word of the chip's own, and no memory is behind it.
        unsafe { ptr::with_exposed_provenance::<u32>(self.0).read_volatile() }
    }

    fn write(self, value: u32) {
        // SAFETY: as for `read`.
        unsafe { ptr::with_exposed_provenance_mut::<u32>(self.0).write_volatile(value) }
    }

    fn await_event(self) {
        while self.read() == 0 {}
        self.write(0);
    }
}

pub fn start() {
    let serial =
        [(ENABLE_SERIAL, 4), (SENDING_PIN, 24), (RECEIVING_PIN, 25), (BAUD_RATE, BAUD_115200)];
    // The timer has 32 bits, and divides 16 MHz by 2 to the power of 4.
    for (register, value) in serial.into_iter().chain([(TIMER_WIDTH, 3), (TIMER_DIVIDER, 4)]) {
        register.write(value);
    }
    for task in [START_CRYSTAL, START_RECEIVING, START_SENDING, START_TIMER] {
        task.write(1);
    }
}

pub fn microseconds() -> u32 {
    CAPTURE_TIME.write(1);
    CAPTURED_TIME.read()
}

/// All of the RAM, except for the part that the stack has never reached.
pub fn ram_used() -> usize {
    let below_stack = cortex_m_rt::heap_start();
    // SAFETY: the words from there up are painted at reset, and the search ends at the stack.
    let is_untouched = |word| unsafe { below_stack.add(word).read_volatile() } == STACK_PAINT_VALUE;
    16 * 1024 - 4 * (0..).take_while(|&word| is_untouched(word)).count()
}

pub struct Serial;

impl Serial {
    /// Waits for a line that is not empty, and echoes it. One that does not fit is cut short.
    pub fn read_line(self, buffer: &mut [u8]) -> &str {
        let mut length = 0;
        loop {
            HAS_RECEIVED.await_event();
            match RECEIVED.read() as u8 {
                b'\r' | b'\n' if length > 0 => break,
                // Backspace and Delete.
                8 | 127 if length > 0 => {
                    length -= 1;
                    send(b"\x08 \x08");
                }
                byte @ b' '..=b'~' if length < buffer.len() => {
                    (buffer[length], length) = (byte.to_ascii_lowercase(), length + 1);
                    send(&[byte]);
                }
                _ => {}
            }
        }
        send(b"\r\n");
        str::from_utf8(buffer[..length].trim_ascii()).unwrap_or_default()
    }
}

impl fmt::Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.as_bytes().chunks(1) {
            send(if byte == b"\n" { b"\r\n" } else { byte });
        }
        Ok(())
    }
}

fn send(bytes: &[u8]) {
    for &byte in bytes {
        TO_SEND.write(byte.into());
        HAS_SENT.await_event();
    }
}
