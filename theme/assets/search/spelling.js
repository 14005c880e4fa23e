// Mends a slip of one letter: one too many, one too few, one wrong, or two swapped.

const SHORTEST = 4; // a shorter word is one letter away from too many others

// `words` are the book's, the commonest first. A word that is still being typed is left alone.
export function respelt(term, words) {
  if (term.length < SHORTEST || /\P{L}/u.test(term) || words.some((word) => word.startsWith(term))) return term;
  return words.find((word) => isOneSlipApart(term, word)) ?? term;
}

function isOneSlipApart(typed, word) {
  const at = [...typed, ""].findIndex((letter, place) => letter !== word[place]);
  const [mine, theirs] = [typed.slice(at), word.slice(at)];
  const swapped = mine.slice(1, 2) + mine.slice(0, 1) + mine.slice(2);
  return [mine.slice(1), swapped].includes(theirs) || [mine, mine.slice(1)].includes(theirs.slice(1));
}
