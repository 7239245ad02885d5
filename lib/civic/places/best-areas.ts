import type { Area } from "./area";

/** The highest-scoring areas so far. One letter matches thousands, so they are not all kept and sorted. */
export class BestAreas {
  private entries: { area: Area; score: number }[] = [];

  constructor(private readonly capacity: number) {}

  offer(area: Area, score: number): void {
    if (score <= (this.entries[this.capacity - 1]?.score ?? -Infinity)) return;
    if (this.entries.some((entry) => entry.area === area && entry.score >= score)) return;
    const others = this.entries.filter((entry) => entry.area !== area);
    this.entries = [...others, { area, score }].sort((a, b) => b.score - a.score).slice(0, this.capacity);
  }

  get areas(): Area[] {
    return this.entries.map(({ area }) => area);
  }
}
