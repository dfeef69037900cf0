//! LLVM's intrinsics on integers, of up to 64 bits.

use super::width::Width;

/// The C expression of each scalar of the result, or `None` for an unknown intrinsic.
pub fn integer(
    name: &str,
    width: Width,
    result: Width,
    arguments: &[String],
) -> Option<Vec<String>> {
    if let Some(operation) = name.strip_suffix(".with.overflow") {
        return Some(overflowing(operation, width, arguments)?.into());
    }
    let expression = match (name.strip_suffix(".sat"), arguments) {
        (Some(operation), _) => saturating(operation, width, arguments)?,
        (_, [a, b, count]) => funnel_shift(name, width, a, b, count)?,
        (_, [a, b]) => comparing(name, width, result, a, b).or_else(|| unary(name, width, a))?,
        (_, [a]) => unary(name, width, a)?,
        _ => return None,
    };
    Some(vec![expression])
}

/// Some have a second argument that allows poison for one input: the true result will do.
fn unary(name: &str, width: Width, a: &str) -> Option<String> {
    let (bits, holder, spare) = (width.0, width.holder(), width.spare_bits());
    Some(match name {
        "abs" => width.wrap(&format!("{} < 0 ? -{a} : {a}", width.signed(a))),
        "ctpop" => format!("count_ones_{holder}({a})"),
        "ctlz" => format!("{bits} - bit_length_{holder}({a})"),
        "cttz" => format!(
            "count_ones_{holder}({})",
            width.wrap(&format!("~{a} & ({a} - 1)"))
        ),
        "bswap" => format!("__builtin_bswap{}({a}) >> {spare}", width.holder_bits()),
        "bitreverse" => format!("reverse_bits_{holder}({a}) >> {spare}"),
        _ => return None,
    })
}

fn comparing(name: &str, width: Width, result: Width, a: &str, b: &str) -> Option<String> {
    let (left, right) = match name.get(..1)? {
        "u" => (a.to_owned(), b.to_owned()),
        "s" => (width.signed(a), width.signed(b)),
        _ => return None,
    };
    Some(match &name[1..] {
        "min" => format!("{left} < {right} ? {a} : {b}"),
        "max" => format!("{left} > {right} ? {a} : {b}"),
        "cmp" => result.wrap(&format!("({left} > {right}) - ({left} < {right})")),
        _ => return None,
    })
}

/// Shifts `high:low`. The shift by 1 comes apart so that none is by the whole width.
fn funnel_shift(name: &str, width: Width, high: &str, low: &str, count: &str) -> Option<String> {
    let count = format!("(u32)({count} % {})", width.0);
    let rest = format!("({} - {count})", width.0 - 1);
    Some(width.wrap(&match name {
        "fshl" => format!("{high} << {count} | {low} >> 1 >> {rest}"),
        "fshr" => format!("{high} << 1 << {rest} | {low} >> {count}"),
        _ => return None,
    }))
}

/// The wrapped result, and whether it overflowed.
fn overflowing(operation: &str, width: Width, arguments: &[String]) -> Option<[String; 2]> {
    let [a, b] = arguments else { return None };
    let sign = match operation.get(1..)? {
        "add" => '+',
        "sub" => '-',
        "mul" => '*',
        _ => return None,
    };
    let result = width.wrap(&format!("{a} {sign} {b}"));
    let (bits, sign_bit) = (width.holder_bits(), width.sign_bit());
    let overflowed = match operation {
        "uadd" => format!("{result} < {a}"),
        "usub" => format!("{a} < {b}"),
        "sadd" => format!("(({a} ^ {result}) & ({b} ^ {result}) & {sign_bit}) != 0"),
        "ssub" => format!("(({a} ^ {result}) & ({a} ^ {b}) & {sign_bit}) != 0"),
        // With one factor at the top of the holder, the holder overflows when the width does.
        "umul" => format!(
            "__builtin_mul_overflow_p({a} << {}, {b}, (u{bits})0)",
            width.spare_bits()
        ),
        "smul" => format!(
            "__builtin_mul_overflow_p((i{bits})({a} << {}), {}, (i{bits})0)",
            width.spare_bits(),
            width.signed(b),
        ),
        _ => return None,
    };
    Some([result, overflowed])
}

fn saturating(operation: &str, width: Width, arguments: &[String]) -> Option<String> {
    let [result, overflowed] = overflowing(operation, width, arguments)?;
    let limit = match operation {
        "uadd" => width.all_ones(),
        "usub" => width.literal(0),
        // The limit is on the side of the first operand's sign.
        "sadd" | "ssub" => format!(
            "{} - ({} >= 0)",
            width.sign_bit(),
            width.signed(&arguments[0])
        ),
        _ => return None,
    };
    Some(format!("{overflowed} ? {limit} : {result}"))
}
