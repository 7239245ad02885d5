import { useId } from "react";
import type { Option } from "@/lib/protocol/question";
import { cx } from "../ui/cx";

const OPTION =
  "relative flex min-h-9 items-start gap-2.5 border text-start text-sm wrap-anywhere transition-colors in-disabled:opacity-60";
const PILL = "rounded-[1.125rem] px-3.5 py-[0.4375rem] finger:rounded-[1.375rem] finger:py-[0.6875rem]";
const TILE = "rounded-xl px-3.5 py-2.5";
const ON = "border-accent bg-accent-soft";
const OFF = "border-line-strong/70 hover:bg-hover";

/** Options with something to say are tiles in a grid. Bare ones are pills in a row. */
function layout(options: Option[], isList = false) {
  const isTiles = isList || options.some(({ description }) => description);
  return {
    group: isTiles ? cx("grid gap-2", !isList && "sm:grid-cols-2") : "flex flex-wrap gap-2",
    option: (isOn: boolean) => cx(OPTION, isTiles ? TILE : PILL, isOn ? ON : OFF),
  };
}

/** A screen reader hears the label as the option's name, and the rest as its description. */
const namedBy = (id: string) => ({ "aria-labelledby": `${id}-label`, "aria-describedby": `${id}-mark ${id}-text` });

function OptionText({ id, option, mark }: { id: string; option: Option; mark?: string }) {
  return (
    <span className="min-w-0 grow">
      <span className="flex items-baseline justify-between gap-2">
        <bdi id={`${id}-label`} className="font-medium">
          {option.label}
        </bdi>
        <span id={`${id}-mark`} className="shrink-0 text-xs font-medium text-accent empty:hidden">
          {mark}
        </span>
      </span>
      <bdi id={`${id}-text`} className="block text-[0.8125rem] text-muted">
        {option.description}
      </bdi>
    </span>
  );
}

interface ButtonsProps {
  options: Option[];
  marked: string | undefined;
  mark: string;
  onPick: (value: string) => void;
}

/** Each of these answers the question with one tap. */
export function OptionButtons({ options, marked, mark, onPick }: ButtonsProps) {
  const id = useId();
  const classes = layout(options);
  return (
    <div className={classes.group}>
      {options.map((option, index) => (
        <button
          key={option.value}
          type="button"
          {...namedBy(`${id}-${index}`)}
          className={classes.option(option.value === marked)}
          onClick={() => onPick(option.value)}
        >
          <OptionText id={`${id}-${index}`} option={option} mark={option.value === marked ? mark : undefined} />
        </button>
      ))}
    </div>
  );
}

interface RadiosProps {
  labelId: string;
  options: Option[];
  value: string | undefined;
  isList?: boolean;
  onChange: (option: Option) => void;
}

export function OptionRadios({ labelId, options, value, isList, onChange }: RadiosProps) {
  const id = useId();
  const classes = layout(options, isList);
  return (
    <div role="radiogroup" aria-labelledby={labelId} className={classes.group}>
      {options.map((option, index) => (
        <label
          key={option.value}
          className={cx(
            classes.option(option.value === value),
            "cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2",
          )}
        >
          <input
            type="radio"
            name={id}
            {...namedBy(`${id}-${index}`)}
            checked={option.value === value}
            onChange={() => onChange(option)}
            className={
              isList ? "mt-0.5 size-4 shrink-0 outline-none" : "absolute inset-0 size-full cursor-pointer opacity-0"
            }
          />
          <OptionText id={`${id}-${index}`} option={option} />
        </label>
      ))}
    </div>
  );
}
