export { default } from "@/app/(chat)/page";
