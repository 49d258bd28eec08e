// Prints the call sites of the files that standard input lists, as the TypeScript checker binds them.
// Its argument is the folder of the typescript package.
const fs = require("fs");
const path = require("path");
const ts = require(process.argv[1]);

const files = fs.readFileSync(0, "utf8").split("\n");
const own = new Set(files);
const relative = (source) => path.relative(".", source.fileName).split(path.sep).join("/");

function callee(node) {
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) return node.expression;
  if (ts.isJsxOpeningLikeElement(node)) return node.tagName;
  if (ts.isTaggedTemplateExpression(node)) return node.tag;
  if (ts.isDecorator(node)) return node.expression;
}

// A parameter, a local or a field may hold any function, so its declaration is no target.
function namesFunction(d) {
  if (ts.isFunctionLike(d) && !ts.isAccessor(d) || ts.isClassLike(d) || ts.isExportAssignment(d)) return true;
  if (d.initializer && !ts.isParameter(d) && !ts.isBindingElement(d) && ts.isFunctionLike(ts.skipOuterExpressions(d.initializer))) return true;
  const root = ts.getRootDeclaration(d);
  return ts.isVariableDeclaration(root) && ts.isSourceFile(root.parent.parent.parent);
}

function bind(checker, name) {
  let symbol = checker.getSymbolAtLocation(name);
  if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
  const targets = new Set();
  for (const d of symbol?.declarations ?? []) {
    if (ts.isInterfaceDeclaration(d) || ts.isTypeAliasDeclaration(d) || ts.isModuleDeclaration(d)) continue;
    const file = relative(d.getSourceFile());
    targets.add(!own.has(file) ? "(outside)" : namesFunction(d) ? file : "");
  }
  const declared = symbol?.valueDeclaration?.name?.text;
  return { target: targets.size === 1 ? [...targets][0] : "", declared: declared === name.text ? undefined : declared };
}

function sitesOf(checker, source) {
  const sites = [];
  const visit = (node) => {
    let name = callee(node);
    if (name) {
      name = ts.skipOuterExpressions(name);
      if (ts.isPropertyAccessExpression(name)) name = name.name;
      const line = source.getLineAndCharacterOfPosition(name.getStart()).line + 1;
      if (name.kind === ts.SyntaxKind.SuperKeyword) {
        sites.push({ line, name: "super", declared: bind(checker, name).declared });
      } else if (ts.isMemberName(name)) {
        sites.push({ line, name: name.text, construction: ts.isNewExpression(node), ...bind(checker, name) });
      }
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return sites;
}

// Each file is checked with the options of its nearest tsconfig.json.
const projects = new Map();
for (const file of files) {
  const config = ts.findConfigFile(path.dirname(file), ts.sys.fileExists) ?? "";
  if (!projects.has(config)) projects.set(config, []);
  projects.get(config).push(file);
}
const truth = {};
for (const [config, members] of projects) {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
  const stated = config && ts.getParsedCommandLineOfConfigFile(path.resolve(config), {}, host)?.options;
  const options = {
    target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler,
    jsx: ts.JsxEmit.Preserve, ...stated, allowJs: true,
  };
  const program = ts.createProgram(members.map((file) => path.resolve(file)), options);
  const checker = program.getTypeChecker();
  for (const file of members) {
    const source = program.getSourceFile(path.resolve(file));
    if (source) truth[file] = sitesOf(checker, source);
  }
}
console.log(JSON.stringify(truth));
