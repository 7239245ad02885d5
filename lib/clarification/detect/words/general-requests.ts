import { anyOf } from "../text/phrases";

/** Asks what something is, or leaves the choice to us. Nothing can be missing. */
export const OPEN_REQUEST =
  anyOf(`^what (?:is|are) (?!the |our |my )\\S+(?: \\S+)?$, ^what is an? \\S+(?: \\S+)?$, ^define, ^it is (?:so|such|really|very), ^(?:do|are|what do) you,
  ^(?:give|tell|show) me (?:an?|some) \\S+$`);

/** Asks for an explanation. A general answer is useful even where details would sharpen it. */
export const GENERAL_REQUEST = anyOf(
  `^what is an?, ^how (?:do|can|should) i, ^how to, ^how (?:does|do) .* work, usually, normally, generally, ^(?:explain|describe|tell|check|when it), ^is it (?!\\w*legal|against|allowed|a crime), ^can (?!i |you |we |my |an? )`,
);

/** A first draft is a better way to find out what is wanted than a question. */
export const WRITING_REQUEST = anyOf("^(?:help me )?(?:write|compose|create|make|draft|suggest|recommend)");
