// The page's own sentences can colour a phrase like the thing that it names: "[blue:this piece] is
// heavier". Users' texts are never read in this way.

const PHRASE = /\[(blue|orange):(.*?)\]/g;

/** Cuts a text into pieces. Those that were marked have a colour. */
export function phrasesOf(text: string): { text: string; colour?: string }[] {
  // Splitting by a pattern with two groups gives plain text, colour, phrase, plain text, and so on.
  const pieces = text.split(PHRASE);
  return pieces.flatMap((piece, index) =>
    index % 3 === 1
      ? []
      : [{ text: piece, colour: index % 3 === 2 ? pieces[index - 1] : undefined }],
  );
}

/** The text without its marks, for a screen reader or an export. */
export const plainText = (text: string) => text.replace(PHRASE, "$2");
