//! New method 2: commands with fixed codes, high bit first, and whole bytes between them.

use vestige_asset::Result;

use super::{NEW_HEADER, check_not_enciphered};
use crate::compression::output::{Output, ends_early, peek};

/// A code and its width in bits.
type Code = (u32, u32);

/// The codes of the high four bits of an offset, from 0 up.
#[rustfmt::skip]
const PAGE_CODES: [Code; 16] = [
    (0b0, 1), (0b110, 3), (0b1000, 4), (0b1001, 4),
    (0b10101, 5), (0b10111, 5), (0b11101, 5), (0b11111, 5),
    (0b101000, 6), (0b101001, 6), (0b101100, 6), (0b101101, 6),
    (0b111000, 6), (0b111001, 6), (0b111100, 6), (0b111101, 6),
];
/// The codes of matches of 3 bytes and up. A page code and the offset's low byte follow.
const LENGTH_CODES: [Code; 6] =
    [(0b1110, 4), (0b1000, 4), (0b1010, 4), (0b10010, 5), (0b10011, 5), (0b10110, 5)];
const WIDEST_COMMAND: u32 = 11;

#[derive(Clone, Copy)]
enum Action {
    Literals {
        count: u8,
    },
    Match {
        length: u8,
        page: u8,
    },
    /// A byte follows: the length of a long match, or 0 at the end of a chunk.
    Escape,
}

/// Every command by the bits that start with it, with its width.
static COMMANDS: [(Action, u8); 1 << WIDEST_COMMAND] = {
    const fn define(table: &mut [(Action, u8)], (code, width): Code, action: Action) {
        let spare = WIDEST_COMMAND - width;
        let mut index = code << spare;
        while index < (code + 1) << spare {
            table[index as usize] = (action, width as u8);
            index += 1;
        }
    }
    let mut table = [(Action::Escape, 4); _];
    define(&mut table, (0b0, 1), Action::Literals { count: 1 });
    define(&mut table, (0b110, 3), Action::Match { length: 2, page: 0 });
    let mut field = 0;
    while field < 16 {
        define(
            &mut table,
            (0b10111 << 4 | field as u32, 9),
            Action::Literals { count: 12 + 4 * field },
        );
        let (page_code, page_width) = PAGE_CODES[field as usize];
        let mut index = 0;
        while index < LENGTH_CODES.len() {
            let (code, width) = LENGTH_CODES[index];
            let action = Action::Match { length: 3 + index as u8, page: field };
            define(&mut table, (code << page_width | page_code, width + page_width), action);
            index += 1;
        }
        field += 1;
    }
    table
};

pub(super) fn decode(stream: &[u8], output: &mut Output) -> Result<()> {
    let mut bits = Bits { stream, position: NEW_HEADER, held: 0, count: 0 };
    check_not_enciphered(bits.peek(2) & 1 != 0)?;
    bits.advance(2);
    while !output.is_full() {
        command(&mut bits, output).map_err(|error| error.at(bits.position.min(stream.len())))?;
    }
    Ok(())
}

#[inline(always)]
fn command(bits: &mut Bits, output: &mut Output) -> Result<()> {
    let (action, width) = COMMANDS[bits.peek(WIDEST_COMMAND) as usize];
    bits.advance(width.into());
    let (length, page) = match action {
        Action::Literals { count } => {
            output.literals(bits.stream, bits.position, count.into())?;
            bits.position += usize::from(count);
            return Ok(());
        }
        Action::Match { length, page } => (length.into(), page.into()),
        Action::Escape => match bits.byte()? {
            0 => {
                // The bit that says whether another chunk follows. The size tells us as much.
                bits.advance(1);
                return Ok(());
            }
            length => (length + 8, bits.page()),
        },
    };
    output.repeat((page << 8 | bits.byte()?) + 1, length)
}

/// Bits come in bytes, each fetched when its first bit is needed.
struct Bits<'a> {
    stream: &'a [u8],
    position: usize,
    /// The unused bits of the last byte fetched, at the high end, and how many they are (under 8).
    held: u32,
    count: u32,
}

impl Bits<'_> {
    #[inline(always)]
    fn window(&self) -> u32 {
        self.held | u32::from_be_bytes(peek(self.stream, self.position)) >> self.count
    }

    #[inline(always)]
    fn peek(&self, width: u32) -> u32 {
        self.window() >> (32 - width)
    }

    #[inline(always)]
    fn advance(&mut self, used: u32) {
        let rest = self.window() << used;
        self.position += (used + 7 - self.count) as usize / 8;
        self.count = self.count.wrapping_sub(used) % 8;
        self.held = rest & !(u32::MAX >> self.count);
    }

    #[inline(always)]
    fn byte(&mut self) -> Result<usize> {
        self.position += 1;
        self.stream.get(self.position - 1).map(|&byte| byte.into()).ok_or_else(ends_early)
    }

    #[inline(always)]
    fn page(&mut self) -> usize {
        // The table already holds each page code behind the code of a 3-byte match.
        let (code, width) = LENGTH_CODES[0];
        let spare = WIDEST_COMMAND - width;
        let (Action::Match { page, .. }, all) =
            COMMANDS[(code << spare | self.peek(spare)) as usize]
        else {
            unreachable!("the page codes are a complete set");
        };
        self.advance(u32::from(all) - width);
        page.into()
    }
}
