// Prints tables as Markdown.

/** @param {string[][]} rows */
export const print = (rows) => rows.forEach((cells) => console.log(`| ${cells.join(' | ')} |`));

/** @param {string[]} titles */
export function printHead(titles) {
  console.log();
  print([titles, titles.map(() => '---')]);
}
