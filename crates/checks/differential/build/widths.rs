//! Writes each operation at each width in LLVM's own language.

use crate::operations::{Form, OPERATIONS, WIDTHS};

fn cases() -> impl Iterator<Item = (usize, &'static str, Form, u32)> {
    let operations = OPERATIONS.iter().enumerate();
    operations
        .flat_map(|(index, &(name, form, _))| WIDTHS.map(|width| (index, name, form, width)))
        .filter(|&(_, name, _, width)| name != "bswap" || width % 16 == 0)
}

/// The list of cases, in Rust.
pub fn table() -> String {
    let rows = cases().map(|(index, name, form, width)| {
        format!("({index}, {name:?}, Form::{form:?}, {width}),\n")
    });
    format!(
        "static CASES: &[(usize, &str, Form, u32)] = &[\n{}];",
        rows.collect::<String>()
    )
}

/// `run_case`, and the function that it calls for each case.
pub fn bitcode() -> String {
    let (mut functions, mut table) = (String::new(), Vec::new());
    for (case, (_, name, form, width)) in cases().enumerate() {
        functions += &format!(
            "define internal i128 @case{case}(i128 %wide_a, i128 %wide_b, i128 %wide_c) {{\n"
        );
        for operand in ["a", "b", "c"] {
            functions += &format!(
                "%{operand} = {}\n",
                resize(&format!("%wide_{operand}"), "trunc", 128, width)
            );
        }
        let result = resize("%result", "zext", form.result_width(width), 128);
        functions += &format!(
            "{}\n%wide = {result}\nret i128 %wide\n}}\n",
            body(name, form, width)
        );
        table.push(format!("ptr @case{case}"));
    }
    let (count, table) = (table.len(), table.join(", "));
    format!(
        "{functions}
        @cases = internal constant [{count} x ptr] [{table}]
        define i128 @run_case(i32 %case, i128 %a, i128 %b, i128 %c) {{
            %known = icmp ult i32 %case, {count}
            br i1 %known, label %run, label %unknown
        run:
            %entry = getelementptr [{count} x ptr], ptr @cases, i32 0, i32 %case
            %function = load ptr, ptr %entry, align 4
            %result = call i128 %function(i128 %a, i128 %b, i128 %c)
            ret i128 %result
        unknown:
            ret i128 0
        }}"
    )
}

fn resize(value: &str, cast: &str, from: u32, to: u32) -> String {
    if from == to {
        format!("freeze i{from} {value}")
    } else {
        format!("{cast} i{from} {value} to i{to}")
    }
}

/// Instructions that define `%result`.
fn body(name: &str, form: Form, width: u32) -> String {
    let ty = format!("i{width}");
    let arguments =
        |count| ["%a", "%b", "%c"].map(|operand| format!("{ty} {operand}"))[..count].join(", ");
    match form {
        Form::Binary | Form::Shift | Form::Division => format!("%result = {name} {ty} %a, %b"),
        Form::Comparison => format!("%result = icmp {name} {ty} %a, %b"),
        Form::Intrinsic(count) => format!("%result = call {ty} @llvm.{name}({})", arguments(count)),
        Form::Flagged => format!("%result = call {ty} @llvm.{name}({ty} %a, i1 false)"),
        Form::Ordering => format!("%result = call i8 @llvm.{name}({})", arguments(2)),
        Form::SignExtension => format!("%result = {}", resize("%a", "sext", width, 128)),
        Form::Overflow(field) => format!(
            "%pair = call {{{ty}, i1}} @llvm.{name}.with.overflow({})
            %result = extractvalue {{{ty}, i1}} %pair, {field}",
            arguments(2),
        ),
        // The byte after the value is written too, to show a value that is out of place.
        Form::RoundTrip(alignment) => format!(
            "%bytes = alloca [24 x i8], align 4
            %place = getelementptr i8, ptr %bytes, i32 {alignment}
            %after = getelementptr i8, ptr %place, i32 {}
            store volatile {ty} %a, ptr %place, align {alignment}
            store volatile i8 -1, ptr %after, align 1
            %result = load volatile {ty}, ptr %place, align {alignment}",
            width.div_ceil(8),
        ),
    }
}
