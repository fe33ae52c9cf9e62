const cardsIn = (column: Element | null | undefined): HTMLElement[] => [
  ...(column?.querySelectorAll<HTMLElement>(".card") ?? []),
];

/** The arrows, Home and End move between cards, since Tab stops only once in each column. */
export function moveBetweenCards(event: KeyboardEvent): void {
  const card = event.currentTarget as HTMLElement;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const column = card.parentElement;
  const cards = cardsIn(column);
  const row = cards.indexOf(card);
  const filled = [...(column?.parentElement?.children ?? [])].filter((one) => one.querySelector(".card"));
  const beside = (step: number): HTMLElement | undefined => {
    const others = cardsIn(column && filled[filled.indexOf(column) + step]);
    return others[row] ?? others.at(-1);
  };
  const targets: Record<string, HTMLElement | undefined> = {
    ArrowUp: cards[row - 1],
    ArrowDown: cards[row + 1],
    ArrowLeft: beside(-1),
    ArrowRight: beside(1),
    Home: cards[0],
    End: cards.at(-1),
  };
  if (!(event.key in targets)) return;
  event.preventDefault();
  targets[event.key]?.focus();
}
