// A sentence, with what it quotes from a level set as code.

import type { Note } from "../editor-core";
import { explain } from "../words";

export function Sentence({ text }: { text: string }) {
  const pieces = text.split(/`(.+?)`/);
  return (
    <>{pieces.map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}</>
  );
}

export function Cause({ note }: { note: Note }) {
  return <Sentence text={explain(note)} />;
}
