import type { ReactNode } from "react";
import { cx } from "../ui/cx";
import { boxClass } from "./panel";

interface Props {
  label: string;
  columns: string[];
  /** Each row's name is its header, under the first column. */
  rows: { name: string; cells: ReactNode[] }[];
}

/** On a narrow screen it scrolls by itself, also from the keyboard, and keeps its first column in view. */
export function DataTable({ label, columns: [first, ...columns], rows }: Props) {
  const nameClass = "sticky left-0 max-w-64 min-w-28 bg-raised px-3 py-2 text-left font-medium";
  return (
    <div role="group" aria-label={label} tabIndex={0} className={cx(boxClass, "relative overflow-x-auto")}>
      <table aria-label={label} className="w-full text-sm tabular-nums">
        <thead className="align-bottom text-[0.8125rem] text-muted">
          <tr>
            <th scope="col" className={nameClass}>
              {first}
            </th>
            {columns.map((column) => (
              <th key={column} scope="col" className="px-3 py-2 text-right font-medium">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="align-top">
          {rows.map(({ name, cells }, row) => (
            <tr key={row} className="border-t">
              <th scope="row" className={cx(nameClass, "wrap-break-word")}>
                {name}
              </th>
              {cells.map((cell, column) => (
                <td key={column} className="px-3 py-2 text-right whitespace-nowrap">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
