// Shows one of the page's own sentences, with its marked phrases in bold and in colour.

import { phrasesOf } from "../base/phrases.ts";

export const Phrases = ({ text }: { text: string }) =>
  phrasesOf(text).map(({ text: phrase, colour }, index) =>
    colour ? (
      <b key={index} style={{ color: `var(--${colour})` }}>
        {phrase}
      </b>
    ) : (
      phrase
    ),
  );
