// Files in and out of the page.

import { useRef } from "preact/hooks";
import { refusal } from "../words";

/** More than a browser stores, and so than any backup. The core refuses less, and says its limit. */
const MAX_BYTES = 16 * 2 ** 20;

export async function readFile(file: File) {
  try {
    return { name: file.name, bytes: new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer()) };
  } catch {
    throw refusal("CannotRead");
  }
}

export function download(name: string, content: Uint8Array | string) {
  const part = typeof content === "string" ? content : content.slice();
  const href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only once the user has said where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

type Props = {
  label: string;
  accept: string;
  multiple?: boolean;
  onFiles: (files: File[]) => unknown;
};

export function FileButton({ label, onFiles, ...filter }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    // So that the same file can be chosen again.
    currentTarget.value = "";
    onFiles(files);
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" hidden onChange={onChange} {...filter} />
    </>
  );
}
