/** What a call to /v1 says outside its body. */
export const gatewayCall = ({ headers, signal }: Request) => ({
  ask: headers.get("x-clarify")?.toLowerCase() === "ask",
  signal,
});
