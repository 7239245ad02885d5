import { MutationCache, QueryClient } from "@tanstack/react-query";
import { ApiError } from "./api-error";
import { toastError } from "./toasts";

/** A failed mutation shows a toast, unless it has `meta: { inline: true }` and shows the error itself. */
export function createQueryClient() {
  return new QueryClient({
    mutationCache: new MutationCache({
      onError(error, _variables, _context, mutation) {
        if (!mutation.meta?.inline) toastError(error);
      },
    }),
    defaultOptions: {
      // The server is often on this computer, so being offline says nothing about reaching it.
      queries: {
        networkMode: "always",
        staleTime: 5000,
        retry: (failures, error) => failures < 2 && error instanceof ApiError && error.status === 0,
      },
      mutations: { networkMode: "always" },
    },
  });
}
