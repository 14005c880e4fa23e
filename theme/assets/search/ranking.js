// Pagefind wants every word to match, and readers ask whole questions. So each word is looked up
// alone, and the sections that hold most of them, above all in their headings, come first.

import { respelt } from "./spelling.js";
import { termsOf } from "./terms.js";

const SITE = new URL("../../", import.meta.url);
const INDEX = new URL("search/", SITE);
const [WEIGHED, SHOWN] = [30, 12];
const OPTIONS = {
  excerptLength: 24,
  excerptEllipsis: "…",
  ranking: { pageLength: 0.4, metaWeights: { title: 5, chapter: 1, address: 0, boost: 0, order: 0, teacher: 0 } },
};

let loading;
let attempts = 0;

export function prepare() {
  // A browser remembers a failed import, so a second try needs an address of its own.
  loading ??= import(new URL(`pagefind.js${attempts++ ? `?${attempts}` : ""}`, INDEX)).then(async (pagefind) => ({
    index: pagefind.createInstance({ basePath: INDEX.pathname, ...OPTIONS }),
    words: await (await fetch(new URL("words.json", INDEX))).json(),
  }));
  return loading;
}

export async function find(query) {
  const typed = termsOf(query);
  if (!typed.length) return { sections: [], unknown: [], mended: [] };
  try {
    const { index, words } = await prepare();
    const terms = typed.map((term) => respelt(term, words));
    const mended = terms.filter((term) => !typed.includes(term));
    return { ...(await ranked(index, mended.length ? termsOf(terms.join(" ")) : typed)), mended };
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

async function ranked(index, terms) {
  const matches = await Promise.all(terms.map((term) => lookUp(index, term)));
  const known = terms.filter((_, at) => matches[at].length);
  const unknown = terms.filter((term) => !known.includes(term));
  if (unknown.length) await assertWhole();
  // Only a search for all the words marks them all in the excerpt.
  const withAll = known.length ? (await index.search(known.join(" "))).results : [];
  const sections = await Promise.all(
    pooled(matches.flat(), known.length).map(async ({ match, score }) => {
      const { meta, excerpt } = await (withAll.find(({ id }) => id === match.id) ?? match).data();
      return {
        chapter: "",
        address: "",
        ...meta,
        excerpt,
        score: score * meta.boost * (1 + likeness(meta.title, known)),
      };
    }),
  );
  sections.sort((a, b) => b.score - a.score);
  const best = [...new Set([...defining(sections, known), ...sections])].slice(0, SHOWN);
  return { sections: best.map((section) => ({ ...section, address: new URL(section.address, SITE).href })), unknown };
}

// For a term of the glossary: where the chapter that teaches it first takes it up, then its entry.
function defining(sections, terms) {
  const isAsked = (name) => String(termsOf(name)) === String(terms);
  const entry = sections.find(({ title, teacher }) => teacher && title.split(/[()]/).some(isAsked));
  if (!entry) return [];
  const taught = sections.filter(({ address }) => address.split("#")[0] === entry.teacher);
  const headed = taught
    .filter(({ title, order }) => order > 0 && terms.every((term) => termsOf(title).includes(term)))
    .sort((a, b) => a.order - b.order);
  return [...[...headed, ...taught.filter(({ score }) => score > entry.score / 2)].slice(0, 1), entry];
}

// Pagefind shortens an unknown word until it matches. That finds "x" for "xylophone".
async function lookUp(index, term) {
  const { results } = await index.search(term);
  if (!results.length) return [];
  const { content, meta } = await results[0].data();
  const letters = `${meta.chapter} ${meta.title} ${content}`.toLowerCase().replace(/[^\p{L}\p{N}\s_]/gu, "");
  return letters.includes(stem(term)) ? results : [];
}

function stem(term) {
  return term.slice(0, Math.max(4, Math.ceil(term.length * 0.6)));
}

function pooled(matches, termCount) {
  return [...Map.groupBy(matches, ({ id }) => id).values()]
    .map((found) => ({
      match: found.reduce((best, match) => (match.score > best.score ? match : best)),
      score: found.reduce((sum, { score }) => sum + score, 0) * (found.length / termCount),
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, WEIGHED);
}

// The share of a heading's words that were asked for.
function likeness(heading, terms) {
  const words = termsOf(heading);
  return words.filter((word) => terms.some((term) => word.startsWith(stem(term)))).length / (words.length || 1);
}

// Pagefind treats a part of the index that failed to arrive as holding no words.
async function assertWhole() {
  const parts = await (await fetch(new URL("parts.json", INDEX))).json();
  const replies = await Promise.all(parts.map((part) => fetch(new URL(part, INDEX), { method: "HEAD" })));
  if (!replies.every(({ ok }) => ok)) throw new Error("A part of the search index is missing.");
}
