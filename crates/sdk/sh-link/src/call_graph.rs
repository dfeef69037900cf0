//! Keeps the call graph in the ELF, so that the stack can be bounded without running anything.
//!
//! The section `.call_graph` is text, and is not loaded. Its lines are `frame SYMBOL BYTES` and
//! `call SYMBOL SYMBOL`. Functions written in assembly, or taken from an archive, have neither.

use anyhow::{Context, Result, ensure};

/// The section's assembly, from GCC's `-fcallgraph-info=su` report and the calls that it cannot see.
pub fn assembly(report: &str, indirect_calls: &[(String, String)]) -> Result<String> {
    let mut lines = Vec::new();
    for line in report.lines() {
        // node: { title: "NAME" label: "…\n16 bytes (static)" }
        // edge: { sourcename: "NAME" targetname: "NAME" label: "…" }
        match line.split('"').collect::<Vec<_>>()[..] {
            ["node: { title: ", name, _, label, ..] => {
                let last = label.rsplit("\\n").next().context("an empty label")?;
                if let Some((bytes, kind)) = last.split_once(" bytes ") {
                    ensure!(kind != "(dynamic)", "the frame of {name} has no bound");
                    lines.push(format!("frame {} {bytes}", symbol(name)));
                }
            }
            ["edge: { sourcename: ", caller, _, callee, ..] if callee != "__indirect_call" => {
                lines.push(format!("call {} {}", symbol(caller), symbol(callee)));
            }
            _ => {}
        }
    }
    lines.extend(
        indirect_calls
            .iter()
            .map(|(caller, callee)| format!("call {caller} {callee}")),
    );
    let lines: String = lines
        .iter()
        .map(|line| format!("\t.ascii \"{line}\\n\"\n"))
        .collect();
    Ok(format!("\t.section .call_graph, \"\"\n{lines}"))
}

/// GCC puts the file's name before a static function's, and a star before a ready-made symbol.
fn symbol(name: &str) -> String {
    let name = name.rsplit(':').next().unwrap_or(name);
    name.strip_prefix('*')
        .map_or_else(|| format!("_{name}"), String::from)
}
