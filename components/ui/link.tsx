import type { ComponentProps } from "react";
import { navigate } from "@/lib/client/navigation";

/** A link to another view of the chat screen. It opens with no request for a page. */
export function Link({ href, children, ...props }: ComponentProps<"a"> & { href: string }) {
  return (
    <a
      href={href}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        navigate(href);
      }}
      {...props}
    >
      {children}
    </a>
  );
}
