//! From a 16-bit word to an [`Instruction`]. The SH4A only adds to the SH3's set.

use super::instruction::Instruction::{self, *};
use super::instruction::{R0, Reg, Special};
use crate::Model;

/// What `word` means to the CPU of `model`.
pub fn decode(word: u16, model: Model) -> Instruction {
    match decode_sh3(word) {
        Some(instruction) => instruction,
        None => match decode_sh4_addition(word) {
            Some(_) if model.is_sh3() => Sh4Only(word),
            Some(instruction) => instruction,
            None => Illegal(word),
        },
    }
}

fn nibbles(word: u16) -> [u8; 4] {
    [12, 8, 4, 0].map(|shift| (word >> shift) as u8 & 15)
}

fn decode_sh3(word: u16) -> Option<Instruction> {
    let [a, b, c, d] = nibbles(word);
    let (n, m) = (Reg(b), Reg(c));
    let byte = word as u8;
    let unsigned = u16::from(byte);
    let near = i16::from(byte as i8) * 2;
    let far = (word << 4) as i16 >> 3;
    Some(match (a, b, c, d) {
        (0, 0, 0, 8) => SetT(false),
        (0, 0, 0, 9) => Nop,
        (0, 0, 0, 11) => Rts,
        (0, 0, 1, 8) => SetT(true),
        (0, 0, 1, 9) => Div0u,
        (0, 0, 1, 11) => Sleep,
        (0, 0, 2, 8) => Clrmac,
        (0, 0, 2, 11) => Rte,
        (0, 0, 3, 8) => Nop, // ldtlb
        (0, 0, 4, 8) => SetS(false),
        (0, 0, 5, 8) => SetS(true),
        (0, _, _, 2) => ReadSpecial(n, control_register(c)?),
        (0, _, 0, 3) => Bsrf(n),
        (0, _, 2, 3) => Braf(n),
        (0, _, 8, 3) => Nop, // pref
        (0, _, _, 4) => StoreIndexedB(n, m),
        (0, _, _, 5) => StoreIndexedW(n, m),
        (0, _, _, 6) => StoreIndexedL(n, m),
        (0, _, _, 7) => MulL(n, m),
        (0, _, 2, 9) => Movt(n),
        (0, _, _, 10) => ReadSpecial(n, system_register(c)?),
        (0, _, _, 12) => LoadIndexedB(n, m),
        (0, _, _, 13) => LoadIndexedW(n, m),
        (0, _, _, 14) => LoadIndexedL(n, m),
        (0, _, _, 15) => MacL(n, m),
        (1, ..) => StoreL(n, m, d * 4),
        (2, _, _, 0) => StoreB(n, m, 0),
        (2, _, _, 1) => StoreW(n, m, 0),
        (2, _, _, 2) => StoreL(n, m, 0),
        (2, _, _, 4) => PushB(n, m),
        (2, _, _, 5) => PushW(n, m),
        (2, _, _, 6) => PushL(n, m),
        (2, _, _, 7) => Div0s(n, m),
        (2, _, _, 8) => Tst(n, m),
        (2, _, _, 9) => And(n, m),
        (2, _, _, 10) => Xor(n, m),
        (2, _, _, 11) => Or(n, m),
        (2, _, _, 12) => CmpStr(n, m),
        (2, _, _, 13) => Xtrct(n, m),
        (2, _, _, 14) => MuluW(n, m),
        (2, _, _, 15) => MulsW(n, m),
        (3, _, _, 0) => CmpEq(n, m),
        (3, _, _, 2) => CmpHs(n, m),
        (3, _, _, 3) => CmpGe(n, m),
        (3, _, _, 4) => Div1(n, m),
        (3, _, _, 5) => Dmulu(n, m),
        (3, _, _, 6) => CmpHi(n, m),
        (3, _, _, 7) => CmpGt(n, m),
        (3, _, _, 8) => Sub(n, m),
        (3, _, _, 10) => Subc(n, m),
        (3, _, _, 11) => Subv(n, m),
        (3, _, _, 12) => Add(n, m),
        (3, _, _, 13) => Dmuls(n, m),
        (3, _, _, 14) => Addc(n, m),
        (3, _, _, 15) => Addv(n, m),
        (4, _, 0 | 2, 0) => Shll(n), // shal is the same
        (4, _, 1, 0) => Dt(n),
        (4, _, 0, 1) => Shlr(n),
        (4, _, 1, 1) => CmpPz(n),
        (4, _, 2, 1) => Shar(n),
        (4, _, _, 2) => PushSpecial(n, system_register(c)?),
        (4, _, _, 3) => PushSpecial(n, control_register(c)?),
        (4, _, 0, 4) => Rotl(n),
        (4, _, 2, 4) => Rotcl(n),
        (4, _, 0, 5) => Rotr(n),
        (4, _, 1, 5) => CmpPl(n),
        (4, _, 2, 5) => Rotcr(n),
        (4, _, _, 6) => PopSpecial(n, system_register(c)?),
        (4, _, _, 7) => PopSpecial(n, control_register(c)?),
        (4, _, 0..=2, 8) => ShllBy(n, [2, 8, 16][usize::from(c)]),
        (4, _, 0..=2, 9) => ShlrBy(n, [2, 8, 16][usize::from(c)]),
        (4, _, _, 10) => WriteSpecial(n, system_register(c)?),
        (4, _, 0, 11) => Jsr(n),
        (4, _, 1, 11) => Tas(n),
        (4, _, 2, 11) => Jmp(n),
        (4, _, _, 12) => Shad(n, m),
        (4, _, _, 13) => Shld(n, m),
        (4, _, _, 14) => WriteSpecial(n, control_register(c)?),
        (4, _, _, 15) => MacW(n, m),
        (5, ..) => LoadL(n, m, d * 4),
        (6, _, _, 0) => LoadB(n, m, 0),
        (6, _, _, 1) => LoadW(n, m, 0),
        (6, _, _, 2) => LoadL(n, m, 0),
        (6, _, _, 3) => Mov(n, m),
        (6, _, _, 4) => PopB(n, m),
        (6, _, _, 5) => PopW(n, m),
        (6, _, _, 6) => PopL(n, m),
        (6, _, _, 7) => Not(n, m),
        (6, _, _, 8) => SwapB(n, m),
        (6, _, _, 9) => SwapW(n, m),
        (6, _, _, 10) => Negc(n, m),
        (6, _, _, 11) => Neg(n, m),
        (6, _, _, 12) => ExtuB(n, m),
        (6, _, _, 13) => ExtuW(n, m),
        (6, _, _, 14) => ExtsB(n, m),
        (6, _, _, 15) => ExtsW(n, m),
        (7, ..) => AddImmediate(n, byte as i8),
        (8, 0, ..) => StoreB(m, R0, d),
        (8, 1, ..) => StoreW(m, R0, d * 2),
        (8, 4, ..) => LoadB(R0, m, d),
        (8, 5, ..) => LoadW(R0, m, d * 2),
        (8, 8, ..) => CmpEqImmediate(byte as i8),
        (8, 9, ..) => Bt(near),
        (8, 11, ..) => Bf(near),
        (8, 13, ..) => BtDelayed(near),
        (8, 15, ..) => BfDelayed(near),
        (9, ..) => LoadLiteralW(n, unsigned * 2),
        (10, ..) => Bra(far),
        (11, ..) => Bsr(far),
        (12, 0, ..) => StoreGlobalB(unsigned),
        (12, 1, ..) => StoreGlobalW(unsigned * 2),
        (12, 2, ..) => StoreGlobalL(unsigned * 4),
        (12, 3, ..) => Trapa(byte),
        (12, 4, ..) => LoadGlobalB(unsigned),
        (12, 5, ..) => LoadGlobalW(unsigned * 2),
        (12, 6, ..) => LoadGlobalL(unsigned * 4),
        (12, 7, ..) => Mova(unsigned * 4),
        (12, 8, ..) => TstImmediate(byte),
        (12, 9, ..) => AndImmediate(byte),
        (12, 10, ..) => XorImmediate(byte),
        (12, 11, ..) => OrImmediate(byte),
        (12, 12, ..) => TstGlobal(byte),
        (12, 13, ..) => AndGlobal(byte),
        (12, 14, ..) => XorGlobal(byte),
        (12, 15, ..) => OrGlobal(byte),
        (13, ..) => LoadLiteralL(n, unsigned * 4),
        (14, ..) => MovImmediate(n, byte as i8),
        _ => return None,
    })
}

fn decode_sh4_addition(word: u16) -> Option<Instruction> {
    let [a, b, c, d] = nibbles(word);
    let n = Reg(b);
    Some(match (a, b, c, d) {
        (0, 0, 10, 11) => Nop,              // synco
        (0, _, 9..=11 | 13 | 14, 3) => Nop, // ocbi, ocbp, ocbwb, prefi, icbi
        (0, _, 6, 3) => LoadLinked(n),
        (0, _, 7, 3) => StoreConditional(n),
        (0, _, 12, 3) => StoreL(n, R0, 0), // movca.l
        (0, _, _, 10) => ReadSpecial(n, sh4_register(c)?),
        (4, _, _, 2) => PushSpecial(n, sh4_register(c)?),
        (4, _, _, 6) => PopSpecial(n, sh4_register(c)?),
        (4, _, 10, 9) => LoadUnaligned(n, 0),
        (4, _, 14, 9) => LoadUnaligned(n, 4),
        (4, _, _, 10) => WriteSpecial(n, sh4_register(c)?),
        _ => return None,
    })
}

fn control_register(field: u8) -> Option<Special> {
    Some(match field {
        0 => Special::Sr,
        1 => Special::Gbr,
        2 => Special::Vbr,
        3 => Special::Ssr,
        4 => Special::Spc,
        8.. => Special::Banked(field - 8),
        _ => return None,
    })
}

fn system_register(field: u8) -> Option<Special> {
    [Special::Mach, Special::Macl, Special::Pr]
        .get(usize::from(field))
        .copied()
}

fn sh4_register(field: u8) -> Option<Special> {
    match field {
        3 => Some(Special::Sgr),
        15 => Some(Special::Dbr),
        _ => None,
    }
}
