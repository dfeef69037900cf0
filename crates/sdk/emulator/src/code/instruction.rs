//! The integer instructions of the SH3 and SH4A, decoded.
//!
//! Where an instruction has two registers, the first is the manual's Rn and the second its Rm.
//! Displacements are in bytes. Each width has a variant of its own, so that executing an
//! instruction takes one jump.

/// One of the sixteen general registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reg(pub u8);

/// The register that many instructions imply.
pub const R0: Reg = Reg(0);

/// A control or system register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    Sr,
    Gbr,
    Vbr,
    Ssr,
    Spc,
    Sgr,
    Dbr,
    Mach,
    Macl,
    Pr,
    /// One of r0 to r7 in the bank that is not in use.
    Banked(u8),
}

/// An instruction, in four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    Mov(Reg, Reg),
    MovImmediate(Reg, i8),
    Mova(u16),
    Movt(Reg),
    SwapB(Reg, Reg),
    SwapW(Reg, Reg),
    Xtrct(Reg, Reg),

    LoadB(Reg, Reg, u8),
    LoadW(Reg, Reg, u8),
    LoadL(Reg, Reg, u8),
    PopB(Reg, Reg),
    PopW(Reg, Reg),
    PopL(Reg, Reg),
    LoadIndexedB(Reg, Reg),
    LoadIndexedW(Reg, Reg),
    LoadIndexedL(Reg, Reg),
    LoadGlobalB(u16),
    LoadGlobalW(u16),
    LoadGlobalL(u16),
    LoadLiteralW(Reg, u16),
    LoadLiteralL(Reg, u16),

    StoreB(Reg, Reg, u8),
    StoreW(Reg, Reg, u8),
    StoreL(Reg, Reg, u8),
    PushB(Reg, Reg),
    PushW(Reg, Reg),
    PushL(Reg, Reg),
    StoreIndexedB(Reg, Reg),
    StoreIndexedW(Reg, Reg),
    StoreIndexedL(Reg, Reg),
    StoreGlobalB(u16),
    StoreGlobalW(u16),
    StoreGlobalL(u16),

    Add(Reg, Reg),
    AddImmediate(Reg, i8),
    Addc(Reg, Reg),
    Addv(Reg, Reg),
    Sub(Reg, Reg),
    Subc(Reg, Reg),
    Subv(Reg, Reg),
    Neg(Reg, Reg),
    Negc(Reg, Reg),
    Dt(Reg),
    ExtsB(Reg, Reg),
    ExtsW(Reg, Reg),
    ExtuB(Reg, Reg),
    ExtuW(Reg, Reg),
    MulL(Reg, Reg),
    MulsW(Reg, Reg),
    MuluW(Reg, Reg),
    Dmuls(Reg, Reg),
    Dmulu(Reg, Reg),
    MacL(Reg, Reg),
    MacW(Reg, Reg),
    Div0s(Reg, Reg),
    Div0u,
    Div1(Reg, Reg),

    CmpEq(Reg, Reg),
    CmpEqImmediate(i8),
    CmpHs(Reg, Reg),
    CmpGe(Reg, Reg),
    CmpHi(Reg, Reg),
    CmpGt(Reg, Reg),
    CmpPz(Reg),
    CmpPl(Reg),
    CmpStr(Reg, Reg),

    And(Reg, Reg),
    Or(Reg, Reg),
    Xor(Reg, Reg),
    Not(Reg, Reg),
    Tst(Reg, Reg),
    AndImmediate(u8),
    OrImmediate(u8),
    XorImmediate(u8),
    TstImmediate(u8),
    AndGlobal(u8),
    OrGlobal(u8),
    XorGlobal(u8),
    TstGlobal(u8),
    Tas(Reg),

    Shll(Reg),
    Shlr(Reg),
    Shar(Reg),
    ShllBy(Reg, u8),
    ShlrBy(Reg, u8),
    Shad(Reg, Reg),
    Shld(Reg, Reg),
    Rotl(Reg),
    Rotr(Reg),
    Rotcl(Reg),
    Rotcr(Reg),

    Bt(i16),
    Bf(i16),
    BtDelayed(i16),
    BfDelayed(i16),
    Bra(i16),
    Bsr(i16),
    Braf(Reg),
    Bsrf(Reg),
    Jmp(Reg),
    Jsr(Reg),
    Rts,
    Rte,

    /// `nop`, and the hints to caches and to the TLB, which are not modelled.
    Nop,
    SetT(bool),
    SetS(bool),
    Clrmac,
    Sleep,
    Trapa(u8),
    /// `stc` and `sts`.
    ReadSpecial(Reg, Special),
    /// `ldc` and `lds`.
    WriteSpecial(Reg, Special),
    PushSpecial(Reg, Special),
    PopSpecial(Reg, Special),

    /// `movua.l @Rm,R0`, with what to add to Rm afterwards.
    LoadUnaligned(Reg, u8),
    LoadLinked(Reg),
    StoreConditional(Reg),

    /// A word that only an SH4A understands, met on an SH3.
    Sh4Only(u16),
    Illegal(u16),
}
