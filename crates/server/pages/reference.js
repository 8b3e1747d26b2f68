// Draws a reference from the server's OpenAPI document.

import { get } from "./client.js";
import { byId, fill, make, reportingTo, table } from "./dom.js";

/**
 * @import { Child, Column } from "./dom.js"
 * @typedef {{ $ref?: string, type?: string | string[], format?: string, description?: string, items?: Schema, enum?: string[],
 *   oneOf?: Schema[], properties?: Record<string, Schema>, required?: string[] }} Schema
 * @typedef {{ description?: string, content?: Record<string, { schema?: Schema }> }} Body
 * @typedef {{ name: string, in?: string, required?: boolean, description?: string, schema?: Schema }} Field
 * @typedef {{ tags?: string[], summary?: string, description?: string, parameters?: Field[], requestBody?: Body,
 *   responses: Record<string, Body>, security?: Record<string, unknown>[] }} Operation
 * @typedef {{ info: { description?: string }, servers?: { url: string }[], tags?: { name: string, description?: string }[],
 *   paths: Record<string, Record<string, Operation>>,
 *   components?: { schemas?: Record<string, Schema>, securitySchemes?: Record<string, { description?: string }> } }} Description
 */

/** Text whose `code` is marked. */
const prose = (text = "") => text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));

const paragraphs = (text = "") => text.split("\n\n").flatMap((part) => (part ? make("p", {}, ...prose(part)) : []));

/** @param {Child[][]} items */
const either = (items) => items.flatMap((item, index) => [index > 0 && " or ", ...item]);

/**
 * @param {Schema} schema
 * @returns {Child[]}
 */
function typeOf({ $ref, type = "any", format, items, oneOf, enum: values } = {}) {
  const name = $ref?.split("/").at(-1);
  if (name) return [make("a", { href: `#schema-${name}` }, name)];
  if (oneOf) return either(oneOf.map(typeOf));
  if (values) return either(values.map((value) => [make("code", {}, value)]));
  return either([type].flat().map((type) => (type === "array" ? ["list of ", ...typeOf(items)] : [format === "binary" ? "a file" : type])));
}

/** @param {Body} body */
const bodyOf = ({ content = {} }) =>
  either(Object.entries(content).map(([media, { schema }]) => (media === "application/json" ? typeOf(schema) : [make("code", {}, media)])));

/**
 * @param {string} caption
 * @param {Field[]} fields
 */
function fieldTable(caption, fields) {
  /** @type {Column<Field>[]} */
  const columns = [
    { title: "Name", kind: "name", cell: (field) => make("code", {}, field.name) },
    { title: "Type", cell: (field) => [...typeOf(field.schema), field.in && `, in the ${field.in}`, !field.required && ", optional"] },
    { title: "Means", kind: "prose", cell: (field) => prose(field.description) },
  ];
  return fields.length > 0 && table([caption], columns, fields);
}

/** @param {{ path: string, method: string, operation: Operation }} call */
function operationOf({ path, method, operation: { summary, description, parameters = [], requestBody, responses, security = [] } }) {
  /** @type {Column<[string, Body]>[]} */
  const columns = [
    { title: "Status", kind: "name", cell: ([status]) => make("code", {}, status) },
    { title: "Body", cell: ([, body]) => bodyOf(body) },
    { title: "Means", kind: "prose", cell: ([, body]) => prose(body.description) },
  ];
  const callers = security.map((way) => [Object.keys(way).join(" and ") || "anybody"]);
  const name = [make("span", { className: `method ${method}` }, method.toUpperCase()), " ", make("code", {}, path), " "];
  return make(
    "details",
    {},
    make("summary", {}, ...name, make("span", { className: "faint" }, ...prose(summary))),
    ...paragraphs(description),
    make("p", {}, make("strong", {}, "For: "), ...(callers.length ? either(callers) : ["anybody"])),
    requestBody && make("p", {}, make("strong", {}, "Body: "), ...bodyOf(requestBody), requestBody.description && ". ", ...prose(requestBody.description)),
    fieldTable("Parameters", parameters),
    table(["Responses"], columns, Object.entries(responses)),
  );
}

/** @param {[string, Schema]} named */
function schemaOf([name, schema]) {
  const { description, properties, required = [] } = schema;
  const fields = Object.entries(properties ?? {}).map(([name, schema]) => ({
    name,
    schema,
    required: required.includes(name),
    description: schema.description,
  }));
  return make(
    "details",
    {},
    make("summary", {}, make("code", {}, name), " ", make("span", { className: "faint" }, ...prose(description))),
    // A browser opens the details around a link's target.
    make("div", { id: `schema-${name}` }, fieldTable("Fields", fields) || make("p", {}, ...typeOf(schema))),
  );
}

/** @param {Description} api */
function draw({ info, tags = [], paths, components: { schemas = {}, securitySchemes = {} } = {} }) {
  const calls = Object.entries(paths).flatMap(([path, methods]) => Object.entries(methods).map(([method, operation]) => ({ path, method, operation })));
  const byTag = Map.groupBy(calls, ({ operation }) => operation.tags?.[0] ?? "other");
  const names = new Set([...tags.map((tag) => tag.name), ...byTag.keys()]);
  /** @type {(title: string, ...children: Child[]) => HTMLElement} */
  const section = (title, ...children) => make("section", { className: "reference" }, make("h2", {}, title), ...children);
  const keys = Object.entries(securitySchemes).map(([name, { description }]) => make("p", {}, make("strong", {}, `${name}: `), ...prose(description)));
  fill(
    byId("reference"),
    ...paragraphs(info.description),
    keys.length > 0 && section("Who may call", ...paragraphs("Each sends a secret as `Authorization: Bearer SECRET`."), ...keys),
    ...[...names].map((name) => section(name, ...paragraphs(tags.find((tag) => tag.name === name)?.description), ...(byTag.get(name) ?? []).map(operationOf))),
    section("Schemas", ...Object.entries(schemas).map(schemaOf)),
  );
  if (location.hash) location.replace(location.hash);
}

reportingTo(byId("problem"))(async () => draw(await get("openapi.json").finally(() => fill(byId("reference")))));
