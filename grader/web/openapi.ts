import * as z from "zod";
import { LEAST_ROLE } from "../service/courses/permissions.ts";
import { REFUSAL_KINDS } from "../service/refusal.ts";
import { VERSION } from "../support/install.ts";
import { KEY_HEADER } from "./idempotency.ts";
import { type ApiRoute, api } from "./route.ts";
import { CSRF_HEADER } from "./session.ts";

type Schema = z.core.JSONSchema.BaseSchema;
type Describe = (shape: z.ZodType, io: "input" | "output") => Schema;

const errorShape = z
  .object({
    error: z.string().describe("A sentence for the user, in the request's language"),
    code: z.enum([...REFUSAL_KINDS, "failed"]),
  })
  .meta({ id: "Error" });

const SECURITY = {
  token: { type: "http", scheme: "bearer" },
  session: {
    type: "apiKey",
    in: "cookie",
    name: "juiz",
    description: `For the pages; __Host-juiz under HTTPS. A request that changes anything also needs ${CSRF_HEADER}.`,
  },
};

const KEY = {
  name: KEY_HEADER,
  in: "header",
  required: false,
  description: "Any text that is new for each request. Sent again with the same body, it creates nothing more",
  schema: { type: "string" },
};

/** The routes, and one more that describes them all. */
export function withOpenApi(routes: ApiRoute[]): ApiRoute[] {
  let described: object | undefined;
  const own = api({
    method: "get",
    path: "/openapi.json",
    needs: "nothing",
    summary: "This description",
    answer: z.looseObject({ openapi: z.string() }),
    handle: async () => {
      described ??= openApi([...routes, own]);
      return described;
    },
  });
  return [...routes, own];
}

function openApi(routes: ApiRoute[]): object {
  const schemas: Record<string, unknown> = {};
  const describe: Describe = (shape, io) => {
    const made = z.toJSONSchema(shape, { io, override: allowNewFields });
    const { $schema, $defs, ...schema } = JSON.parse(
      JSON.stringify(made).replaceAll('"#/$defs/', '"#/components/schemas/'),
    );
    Object.assign(schemas, $defs);
    return schema;
  };
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)(\{[^/]*\})?/g, "{$1}");
    paths[path] = { ...paths[path], [route.method]: operation(route, describe) };
  }
  const info = { title: "Juiz", version: VERSION, description: "The web judge's API. See docs/http-api.md." };
  return { openapi: "3.1.0", info, servers: [{ url: "/" }], paths, components: { schemas, securitySchemes: SECURITY } };
}

/**
 * Lets objects have further fields, so that a client made from this description takes those that a later version adds.
 */
function allowNewFields({ jsonSchema }: { jsonSchema: Schema }): void {
  if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
}

function operation(
  { method, path, needs, summary, body, query, answer, status, creates }: ApiRoute,
  describe: Describe,
): object {
  const json = (shape: z.ZodType, io: "input" | "output") => ({ "application/json": { schema: describe(shape, io) } });
  const content = typeof answer === "string" ? { [answer]: {} } : answer && json(answer, "output");
  const words = path.match(/[a-z\d]+/gi)?.slice(2) ?? [];
  return {
    operationId: method + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(""),
    summary,
    tags: [words[0] === "courses" && words[2] ? words[2] : words[0]],
    "x-role": needs === "nothing" ? "anyone" : LEAST_ROLE[needs],
    security: needs === "nothing" ? [] : [{ token: [] }, { session: [] }],
    parameters: [...parameters(path, query ? describe(query, "input") : {}), ...(creates ? [KEY] : [])],
    ...(body && { requestBody: { required: true, content: json(body, "input") } }),
    responses: {
      [status ?? 200]: { description: "Done", content },
      default: { description: "Refused, or failed", content: json(errorShape, "output") },
    },
  };
}

function parameters(path: string, { properties = {}, required = [] }: Schema): object[] {
  const names = path.match(/(?<=:)\w+/g) ?? [];
  return [
    ...names.map((name) => ({ name, in: "path", required: true, schema: { type: "string" } })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    })),
  ];
}
