import { useQuery } from "@tanstack/react-query";
import { readSession } from "./read-session";

/** Who is using the page. */
export const useSession = () => useQuery({ queryKey: ["session"], queryFn: readSession });
