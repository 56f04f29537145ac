import { expect, it } from "vitest";
import { knownProblem, sharedJudge } from "../support/juiz.ts";
import { judgeSource } from "./source.ts";

const judge = await sharedJudge();

const PYTHON = {
  numbers:
    "import decimal, fractions, random, secrets, statistics, uuid\nassert decimal.Decimal(1) / 4 == fractions.Fraction(1, 4)\nrandom.random(), secrets.token_hex(), uuid.uuid4()",
  dates:
    "import datetime, time\ndatetime.datetime.now().astimezone(), datetime.datetime.strptime('2020', '%Y'), time.process_time()",
  compiled:
    "import hashlib, sqlite3, unicodedata, zlib\nhashlib.pbkdf2_hmac('sha256', b'a', b'b', 1), sqlite3.connect(':memory:').execute('select 1'), 'á'.encode('cp1252')",
  asyncio:
    "import asyncio\nasync def main():\n    await asyncio.sleep(0.001)\n    return await asyncio.to_thread(int)\nassert asyncio.run(main()) == 0",
  stack:
    "import resource, sys, threading\nhard = resource.getrlimit(resource.RLIMIT_STACK)[1]\nresource.setrlimit(resource.RLIMIT_STACK, (hard, hard))\nsys.setrecursionlimit(10**6)\nthreading.stack_size(512 << 20)\ndeep = lambda n: n and deep(n - 1) + 1\ngot = []\nthread = threading.Thread(target=lambda: got.append(deep(40000)))\nthread.start(), thread.join()\nassert got == [40000]",
  unittest:
    "import unittest, unittest.mock\nclass T(unittest.TestCase):\n    def test(self): self.assertEqual(add(1, 2), 3)\nassert unittest.main(__name__, exit=False).result.testsRun == 1",
  doctest: "import doctest, sys\ndoctest.testmod()\nassert doctest.testmod(sys.modules[__name__]) == (0, 1)",
  logging:
    "import getpass, logging, os, platform, shutil, signal, traceback, warnings\nlogging.warning('x'), warnings.warn('y'), traceback.print_stack()\nos.cpu_count(), platform.system(), shutil.get_terminal_size(), signal.alarm(0)",
};

const NODE = {
  assert:
    "import assert from 'node:assert/strict';\nassert.equal(add(1, 2), 3);\nassert.throws(() => assert.ok(false), { name: 'AssertionError' });",
  util: "import { inspect } from 'node:util';\nimport { createHash, randomInt } from 'node:crypto';\nimport os from 'node:os';\nconsole.table([inspect(new Map()), createHash('md5').digest('hex'), randomInt(5), os.EOL]);\nstructuredClone([performance.now(), new Date().toLocaleString('pt-PT'), process.hrtime()]);",
  memoryUsage: "console.time(); process.cpuUsage(); process.memoryUsage().heapUsed.toFixed(); console.timeEnd();",
  readline:
    "const lines = require('readline').createInterface({ input: process.stdin, output: process.stdout });\nlines.on('line', console.log);",
  write:
    "await new Promise((done) => process.stdout.write('x', done));\nawait new Promise((done) => setTimeout(done, 1));",
  test: "import test from 'node:test';\ntest('adds', () => add(1, 2));",
  mainGuard:
    "import { fileURLToPath, pathToFileURL } from 'node:url';\nif (fileURLToPath(import.meta.url) === process.argv[1] || import.meta.url === pathToFileURL(process.argv[1]).href) throw 1;",
  parentGuard: "if (!module.parent) throw 1;",
  createRequire:
    "import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);\nrequire('util');",
  ownNames: "const module = 7, exports = 8;",
};

async function expectAccepted(name, source) {
  const { verdict, message } = await judgeSource(judge, knownProblem("add"), name, source);
  expect(verdict, message).toBe("accepted");
}

it.each(Object.entries(PYTHON))("accepts a right Python program that uses %s", (_, code) =>
  expectAccepted("add.py", `def add(a, b):\n    """\n    >>> add(1, 2)\n    3\n    """\n    return a + b\n${code}\n`),
);

it.each(Object.entries(NODE))("accepts a right JavaScript program that uses %s", (_, code) =>
  expectAccepted("add.js", `function add(a, b) { return a + b; }\n${code}\n`),
);
