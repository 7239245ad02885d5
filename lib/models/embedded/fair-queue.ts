interface Ticket {
  /** How many requests are ahead. Zero means that it is this one's turn. */
  position(): number;
  /** Settles when the queue next moves. */
  moved(): Promise<void>;
  /** Ends the turn, or gives up the place. It may be called twice. */
  leave(): void;
}

/** One request runs at a time, and owners take turns, so that one person's ten requests do not hold up another's one. */
export class FairQueue {
  private readonly line: { owner: string }[] = [];
  private readonly wakers: (() => void)[] = [];

  join(owner: string): Ticket {
    const entry = { owner };
    this.line.splice(this.placeFor(owner), 0, entry);
    this.wake();
    return {
      position: () => this.line.indexOf(entry),
      moved: () => new Promise((resolve) => this.wakers.push(resolve)),
      leave: () => {
        const index = this.line.indexOf(entry);
        if (index < 0) return;
        this.line.splice(index, 1);
        this.wake();
      },
    };
  }

  /** An owner's first request goes ahead of anyone's second, their second ahead of anyone's third, and so on. */
  private placeFor(owner: string): number {
    const ownTurn = this.line.filter((entry) => entry.owner === owner).length + 1;
    const ownLast = this.line.findLastIndex((entry) => entry.owner === owner);
    const turns = new Map<string, number>();
    for (const [index, entry] of this.line.entries()) {
      const turn = (turns.get(entry.owner) ?? 0) + 1;
      if (turn > ownTurn && index > ownLast) return index;
      turns.set(entry.owner, turn);
    }
    return this.line.length;
  }

  private wake(): void {
    for (const wake of this.wakers.splice(0)) wake();
  }
}
