import { z } from "zod";
import type { Endpoint } from "../endpoint";
import { LIMITS } from "../limits";
import { boundedText, filledText, okSchema, versionField } from "../text-fields";
import { factSchema, noteSchema, workspaceSchema } from "../workspace";

const named = z.object({ name: filledText(LIMITS.titleChars) });
const title = filledText(LIMITS.titleChars);
const body = boundedText(LIMITS.noteChars);

export const workspaceEndpoints = {
  listWorkspaces: {
    method: "GET",
    path: "/api/workspaces",
    summary: "List workspaces",
    response: z.object({ workspaces: z.array(workspaceSchema) }),
  },
  createWorkspace: {
    method: "POST",
    path: "/api/workspaces",
    summary: "Create a workspace",
    body: named,
    response: workspaceSchema,
  },
  renameWorkspace: {
    method: "PATCH",
    path: "/api/workspaces/{id}",
    summary: "Rename a workspace",
    body: named,
    response: workspaceSchema,
  },
  deleteWorkspace: {
    method: "DELETE",
    path: "/api/workspaces/{id}",
    summary: "Delete a workspace and its notes, and keep its conversations",
    response: okSchema,
  },
  listNotes: {
    method: "GET",
    path: "/api/workspaces/{id}/notes",
    summary: "List a workspace's notes",
    response: z.object({ notes: z.array(noteSchema) }),
  },
  createNote: {
    method: "POST",
    path: "/api/workspaces/{id}/notes",
    summary: "Create a note",
    body: z.object({ title, body: body.default("") }),
    response: noteSchema,
  },
  getNote: { method: "GET", path: "/api/notes/{id}", summary: "Read a note", response: noteSchema },
  updateNote: {
    method: "PATCH",
    path: "/api/notes/{id}",
    summary: "Change a note",
    body: z.object({ title, body, version: versionField }).partial(),
    response: noteSchema,
  },
  deleteNote: { method: "DELETE", path: "/api/notes/{id}", summary: "Delete a note", response: okSchema },
  listFacts: {
    method: "GET",
    path: "/api/facts",
    summary: "List remembered facts",
    response: z.object({ facts: z.array(factSchema) }),
  },
  rememberFact: {
    method: "PUT",
    path: "/api/facts/{id}",
    summary: "Remember a fact: place, programming_language or currency",
    body: z.object({ value: filledText(LIMITS.factChars) }),
    response: factSchema,
  },
  forgetFact: { method: "DELETE", path: "/api/facts/{id}", summary: "Forget a fact", response: okSchema },
} satisfies Record<string, Endpoint>;
