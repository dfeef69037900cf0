// Compiles crates/apps/web and web-play to WebAssembly, and writes their bindings in generated/.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

/** @param {string} command */
function cargo(command, env = process.env) {
  execFileSync("cargo", command.split(" "), { cwd: "..", stdio: "inherit", env });
}

const target = "wasm32-unknown-unknown";
// `std` is built from its source, as `core` is for the calculator, which stable cargo only does
// when asked this way.
cargo(
  `build -p web -p web-play --config web/wasm.toml --profile web --target ${target} --target-dir target`,
  {
    ...process.env,
    RUSTC_BOOTSTRAP: "1",
    // Where `make setup` leaves that source.
    __CARGO_TESTS_ONLY_SRC_ROOT: resolve("../target/rust-src"),
  },
);
for (const name of ["web", "web_play"]) {
  cargo(`run -q -p web-glue -- target/${target}/web/${name}.wasm web/generated`);
}
