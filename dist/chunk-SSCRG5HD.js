import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{TemplateError,UserError,asText,isObject,jinjaJson,lineAt,lineOfTagWith,messageOf,pythonRepr,pythonText,refuseIfTooLong,startDeadline,unknownVariable,valueAt}from"./chunk-DRH7O75R.js";import{posix}from"node:path";var __defProp=Object.defineProperty,__defNormalProp=(obj,key,value)=>key in obj?__defProp(obj,key,{enumerable:!0,configurable:!0,writable:!0,value}):obj[key]=value,
__publicField=(obj,key,value)=>(__defNormalProp(obj,typeof key!="symbol"?key+"":key,value),value),TOKEN_TYPES=Object.freeze({Text:"Text",NumericLiteral:"Numeric\
Literal",StringLiteral:"StringLiteral",Identifier:"Identifier",Equals:"Equals",OpenParen:"OpenParen",CloseParen:"CloseParen",OpenStatement:"OpenStatement",CloseStatement:"\
CloseStatement",OpenExpression:"OpenExpression",CloseExpression:"CloseExpression",OpenSquareBracket:"OpenSquareBracket",CloseSquareBracket:"CloseSquareBracket",
OpenCurlyBracket:"OpenCurlyBracket",CloseCurlyBracket:"CloseCurlyBracket",Comma:"Comma",Dot:"Dot",Colon:"Colon",Pipe:"Pipe",CallOperator:"CallOperator",AdditiveBinaryOperator:"\
AdditiveBinaryOperator",MultiplicativeBinaryOperator:"MultiplicativeBinaryOperator",ExponentiationBinaryOperator:"ExponentiationBinaryOperator",ComparisonBinaryOperator:"\
ComparisonBinaryOperator",UnaryOperator:"UnaryOperator",Comment:"Comment"}),Token=class{constructor(value,type){this.value=value,this.type=type}};function isWord(code){
return code>=97&&code<=122||code>=65&&code<=90||code>=48&&code<=57||code===95}function isInteger(code){return code>=48&&code<=57}function isWhitespace(code){return code<=
32?code===32||code>=9&&code<=13:code>127&&(code===160||code===5760||code>=8192&&code<=8202||code===8232||code===8233||code===8239||code===8287||code===12288||code===
65279)}var ORDERED_MAPPING_TABLE=[["{%",TOKEN_TYPES.OpenStatement],["%}",TOKEN_TYPES.CloseStatement],["{{",TOKEN_TYPES.OpenExpression],["}}",TOKEN_TYPES.CloseExpression],
["(",TOKEN_TYPES.OpenParen],[")",TOKEN_TYPES.CloseParen],["{",TOKEN_TYPES.OpenCurlyBracket],["}",TOKEN_TYPES.CloseCurlyBracket],["[",TOKEN_TYPES.OpenSquareBracket],
["]",TOKEN_TYPES.CloseSquareBracket],[",",TOKEN_TYPES.Comma],[".",TOKEN_TYPES.Dot],[":",TOKEN_TYPES.Colon],["|",TOKEN_TYPES.Pipe],["<=",TOKEN_TYPES.ComparisonBinaryOperator],
[">=",TOKEN_TYPES.ComparisonBinaryOperator],["==",TOKEN_TYPES.ComparisonBinaryOperator],["!=",TOKEN_TYPES.ComparisonBinaryOperator],["<",TOKEN_TYPES.ComparisonBinaryOperator],
[">",TOKEN_TYPES.ComparisonBinaryOperator],["+",TOKEN_TYPES.AdditiveBinaryOperator],["-",TOKEN_TYPES.AdditiveBinaryOperator],["~",TOKEN_TYPES.AdditiveBinaryOperator],
["**",TOKEN_TYPES.ExponentiationBinaryOperator],["*",TOKEN_TYPES.MultiplicativeBinaryOperator],["//",TOKEN_TYPES.MultiplicativeBinaryOperator],["/",TOKEN_TYPES.
MultiplicativeBinaryOperator],["%",TOKEN_TYPES.MultiplicativeBinaryOperator],["=",TOKEN_TYPES.Equals]],RULES_BY_FIRST_CHAR_CODE=[];for(let rule of ORDERED_MAPPING_TABLE)
(RULES_BY_FIRST_CHAR_CODE[rule[0].charCodeAt(0)]??=[]).push(rule);var ESCAPE_CHARACTERS=new Map([["n",`
`],["t","	"],["r","\r"],["b","\b"],["f","\f"],["v","\v"],["'","'"],['"','"'],["\\","\\"]]);function preprocess(template,options={}){template.endsWith(`
`)&&(template=template.slice(0,-1)),options.lstrip_blocks&&(template=template.replace(/^[ \t]*({[#%-])/gm,"$1")),options.trim_blocks&&(template=template.replace(
/([#%-]})\n/g,"$1"));let result="",lastIndex=0;for(let match of template.matchAll(/{%(-?)\s*(?:end)?generation\s*(-?)%}(\s*)/gs)){let[fullMatch,lstrip,rstrip,after]=match,
endIndex=match.index;for(;lstrip&&endIndex>lastIndex&&isWhitespace(template.charCodeAt(endIndex-1));)--endIndex;result+=template.slice(lastIndex,endIndex)+(rstrip?
"":after),lastIndex=match.index+fullMatch.length}return result+template.slice(lastIndex)}function tokenize(source,options={}){let tokens=[],src=preprocess(source,
options),length2=src.length,cursorPosition=0,curlyBracketDepth=0,names=new Map,consumeWhile=predicate=>{let start=cursorPosition;for(;predicate(src.charCodeAt(cursorPosition));)
if(++cursorPosition>=length2)throw new SyntaxError("Unexpected end of input");return src.slice(start,cursorPosition)},consumeString=quote=>{let str="",start=cursorPosition;
for(;;){if(cursorPosition>=length2)throw new SyntaxError("Unexpected end of input");let char=src[cursorPosition];if(char===quote)break;if(++cursorPosition,char!==
"\\")continue;if(str+=src.slice(start,cursorPosition-1),cursorPosition>=length2)throw new SyntaxError("Unexpected end of input");let escaped=src[cursorPosition++];
if(escaped==="x"||escaped==="u"){let hexLength=escaped==="x"?2:4,hex=src.slice(cursorPosition,cursorPosition+hexLength);if(hex.length!==hexLength||/[^0-9a-f]/i.
test(hex))throw new SyntaxError(`Invalid hexadecimal escape sequence: \\${escaped}${hex}`);str+=String.fromCharCode(parseInt(hex,16)),cursorPosition+=hexLength}else{
let unescaped=ESCAPE_CHARACTERS.get(escaped);if(unescaped===void 0)throw new SyntaxError(`Unexpected escaped character: ${escaped}`);str+=unescaped}start=cursorPosition}
return str+src.slice(start,cursorPosition)},stripTrailingWhitespace=()=>{let lastToken=tokens.at(-1);lastToken&&lastToken.type===TOKEN_TYPES.Text&&(lastToken.value=
lastToken.value.trimEnd(),lastToken.value===""&&tokens.pop())},skipLeadingWhitespace=()=>{for(;cursorPosition<length2&&isWhitespace(src.charCodeAt(cursorPosition));)
++cursorPosition};main:for(;cursorPosition<length2;){let lastTokenType=tokens.at(-1)?.type;if(lastTokenType===void 0||lastTokenType===TOKEN_TYPES.CloseStatement||
lastTokenType===TOKEN_TYPES.CloseExpression||lastTokenType===TOKEN_TYPES.Comment){let end=cursorPosition;for(;;){if(end=src.indexOf("{",end),end===-1){end=length2;
break}let next=src[end+1];if(next==="%"||next==="{"||next==="#")break;++end}if(end>cursorPosition){tokens.push(new Token(src.slice(cursorPosition,end),TOKEN_TYPES.
Text)),cursorPosition=end;continue}}if(src[cursorPosition]==="{"){let nextChar=src[cursorPosition+1];if(nextChar==="#"){cursorPosition+=2;let stripBefore=src[cursorPosition]===
"-";stripBefore&&++cursorPosition;let end=src.indexOf("#}",cursorPosition);if(end===-1)throw new SyntaxError("Missing end of comment tag");let comment=src.slice(
cursorPosition,end),stripAfter=comment.endsWith("-");stripAfter&&(comment=comment.slice(0,-1)),stripBefore&&stripTrailingWhitespace(),tokens.push(new Token(comment,
TOKEN_TYPES.Comment)),cursorPosition=end+2,stripAfter&&skipLeadingWhitespace();continue}if(src[cursorPosition+2]==="-"){if(nextChar==="%"){stripTrailingWhitespace(),
tokens.push(new Token("{%",TOKEN_TYPES.OpenStatement)),cursorPosition+=3;continue}if(nextChar==="{"){stripTrailingWhitespace(),tokens.push(new Token("{{",TOKEN_TYPES.
OpenExpression)),curlyBracketDepth=0,cursorPosition+=3;continue}}}consumeWhile(isWhitespace);let char=src[cursorPosition];if(char==="-"&&src[cursorPosition+2]===
"}"){let nextChar=src[cursorPosition+1];if(nextChar==="%"){tokens.push(new Token("%}",TOKEN_TYPES.CloseStatement)),cursorPosition+=3,skipLeadingWhitespace();continue}
if(nextChar==="}"){tokens.push(new Token("}}",TOKEN_TYPES.CloseExpression)),cursorPosition+=3,skipLeadingWhitespace();continue}}if(char==="-"||char==="+"){if(lastTokenType===
TOKEN_TYPES.Text||lastTokenType===void 0)throw new SyntaxError(`Unexpected character: ${char}`);switch(lastTokenType){case TOKEN_TYPES.Identifier:case TOKEN_TYPES.
NumericLiteral:case TOKEN_TYPES.StringLiteral:case TOKEN_TYPES.CloseParen:case TOKEN_TYPES.CloseSquareBracket:break;default:{++cursorPosition;let num=consumeWhile(
isInteger);if(num.length>0&&src[cursorPosition]==="."&&isInteger(src.charCodeAt(cursorPosition+1))){++cursorPosition;let frac=consumeWhile(isInteger);num=`${num}\
.${frac}`}tokens.push(new Token(`${char}${num}`,num.length>0?TOKEN_TYPES.NumericLiteral:TOKEN_TYPES.UnaryOperator));continue}}}let code=src.charCodeAt(cursorPosition),
rules=RULES_BY_FIRST_CHAR_CODE[code];if(rules!==void 0){for(let[seq,type]of rules)if(!(seq==="}}"&&curlyBracketDepth>0)&&src.startsWith(seq,cursorPosition)){tokens.
push(new Token(seq,type)),type===TOKEN_TYPES.OpenExpression?curlyBracketDepth=0:type===TOKEN_TYPES.OpenCurlyBracket?++curlyBracketDepth:type===TOKEN_TYPES.CloseCurlyBracket&&
--curlyBracketDepth,cursorPosition+=seq.length;continue main}}if(char==="'"||char==='"'){++cursorPosition;let str=consumeString(char);tokens.push(new Token(str,
TOKEN_TYPES.StringLiteral)),++cursorPosition;continue}if(isInteger(code)){let num=consumeWhile(isInteger);if(lastTokenType!==TOKEN_TYPES.Dot&&src[cursorPosition]===
"."&&isInteger(src.charCodeAt(cursorPosition+1))){++cursorPosition;let frac=consumeWhile(isInteger);num=`${num}.${frac}`}tokens.push(new Token(num,TOKEN_TYPES.NumericLiteral));
continue}if(isWord(code)){let word=consumeWhile(isWord),name=names.get(word);name===void 0?names.set(word,word):word=name,tokens.push(new Token(word,TOKEN_TYPES.
Identifier));continue}throw new SyntaxError(`Unexpected character: ${char}`)}return tokens}var Statement=class{type="Statement"},Program=class extends Statement{constructor(body){
super(),this.body=body}type="Program"},If=class extends Statement{constructor(test,body,alternate){super(),this.test=test,this.body=body,this.alternate=alternate}type="\
If"},For=class extends Statement{constructor(loopvar,iterable,body,defaultBlock){super(),this.loopvar=loopvar,this.iterable=iterable,this.body=body,this.defaultBlock=
defaultBlock}type="For"},Break=class extends Statement{type="Break"},Continue=class extends Statement{type="Continue"},SetStatement=class extends Statement{constructor(assignee,value,body){
super(),this.assignee=assignee,this.value=value,this.body=body}type="Set"},Macro=class extends Statement{constructor(name,args,body){super(),this.name=name,this.
args=args,this.body=body}type="Macro"},Comment=class extends Statement{constructor(value){super(),this.value=value}type="Comment"},Expression=class extends Statement{type="\
Expression"},MemberExpression=class extends Expression{constructor(object,property,computed){super(),this.object=object,this.property=property,this.computed=computed}type="\
MemberExpression"},CallExpression=class extends Expression{constructor(callee,args){super(),this.callee=callee,this.args=args}type="CallExpression"},Identifier=class extends Expression{constructor(value){
super(),this.value=value}type="Identifier"},Literal=class extends Expression{constructor(value){super(),this.value=value}type="Literal"},IntegerLiteral=class extends Literal{type="\
IntegerLiteral"},FloatLiteral=class extends Literal{type="FloatLiteral"},StringLiteral=class extends Literal{type="StringLiteral"},ArrayLiteral=class extends Literal{type="\
ArrayLiteral"},TupleLiteral=class extends Literal{type="TupleLiteral"},ObjectLiteral=class extends Literal{type="ObjectLiteral"},BinaryExpression=class extends Expression{constructor(operator,left,right){
super(),this.operator=operator,this.left=left,this.right=right}type="BinaryExpression"},FilterExpression=class extends Expression{constructor(operand,filter){super(),
this.operand=operand,this.filter=filter}type="FilterExpression"},FilterStatement=class extends Statement{constructor(filter,body){super(),this.filter=filter,this.
body=body}type="FilterStatement"},SelectExpression=class extends Expression{constructor(lhs,test){super(),this.lhs=lhs,this.test=test}type="SelectExpression"},TestExpression=class extends Expression{constructor(operand,negate,test){
super(),this.operand=operand,this.negate=negate,this.test=test}type="TestExpression"},UnaryExpression=class extends Expression{constructor(operator,argument){super(),
this.operator=operator,this.argument=argument}type="UnaryExpression"},SliceExpression=class extends Expression{constructor(start=void 0,stop=void 0,step=void 0){
super(),this.start=start,this.stop=stop,this.step=step}type="SliceExpression"},KeywordArgumentExpression=class extends Expression{constructor(key,value){super(),
this.key=key,this.value=value}type="KeywordArgumentExpression"},SpreadExpression=class extends Expression{constructor(argument){super(),this.argument=argument}type="\
SpreadExpression"},KeywordSpreadExpression=class extends Expression{constructor(argument){super(),this.argument=argument}type="KeywordSpreadExpression"},CallStatement=class extends Statement{constructor(call,callerArgs,body){
super(),this.call=call,this.callerArgs=callerArgs,this.body=body}type="CallStatement"},Ternary=class extends Expression{constructor(condition,trueExpr,falseExpr){
super(),this.condition=condition,this.trueExpr=trueExpr,this.falseExpr=falseExpr}type="Ternary"};function parse(tokens){let program=new Program([]),current=0;function expect(type,error){
let prev=tokens[current++];if(!prev||prev.type!==type)throw new Error(`Parser Error: ${error}. ${prev.type} !== ${type}.`);return prev}function expectIdentifier(name){
if(!isIdentifier(name))throw new SyntaxError(`Expected ${name}`);++current}function parseAny(){switch(tokens[current].type){case TOKEN_TYPES.Comment:return new Comment(
tokens[current++].value);case TOKEN_TYPES.Text:return parseText();case TOKEN_TYPES.OpenStatement:return parseJinjaStatement();case TOKEN_TYPES.OpenExpression:return parseJinjaExpression();default:
throw new SyntaxError(`Unexpected token type: ${tokens[current].type}`)}}function is(...types){return current+types.length<=tokens.length&&types.every((type,i)=>type===
tokens[current+i].type)}function isStatement(...names){return tokens[current]?.type===TOKEN_TYPES.OpenStatement&&tokens[current+1]?.type===TOKEN_TYPES.Identifier&&
names.includes(tokens[current+1]?.value)}function isIdentifier(...names){return current+names.length<=tokens.length&&names.every((name,i)=>tokens[current+i].type===
"Identifier"&&name===tokens[current+i].value)}function parseText(){return new StringLiteral(expect(TOKEN_TYPES.Text,"Expected text token").value)}function parseJinjaStatement(){
if(expect(TOKEN_TYPES.OpenStatement,"Expected opening statement token"),tokens[current].type!==TOKEN_TYPES.Identifier)throw new SyntaxError(`Unknown statement, \
got ${tokens[current].type}`);let name=tokens[current].value,result;switch(name){case"set":++current,result=parseSetStatement();break;case"if":++current,result=
parseIfStatement(),expect(TOKEN_TYPES.OpenStatement,"Expected {% token"),expectIdentifier("endif"),expect(TOKEN_TYPES.CloseStatement,"Expected %} token");break;case"\
macro":++current,result=parseMacroStatement(),expect(TOKEN_TYPES.OpenStatement,"Expected {% token"),expectIdentifier("endmacro"),expect(TOKEN_TYPES.CloseStatement,
"Expected %} token");break;case"for":++current,result=parseForStatement(),expect(TOKEN_TYPES.OpenStatement,"Expected {% token"),expectIdentifier("endfor"),expect(
TOKEN_TYPES.CloseStatement,"Expected %} token");break;case"call":{++current;let callerArgs=null;is(TOKEN_TYPES.OpenParen)&&(callerArgs=parseArgs("parameters"));
let callee=parsePrimaryExpression();if(callee.type!=="Identifier")throw new SyntaxError("Expected identifier following call statement");let callArgs=parseArgs("\
call");expect(TOKEN_TYPES.CloseStatement,"Expected closing statement token");let body=[];for(;!isStatement("endcall");)body.push(parseAny());expect(TOKEN_TYPES.
OpenStatement,"Expected '{%'"),expectIdentifier("endcall"),expect(TOKEN_TYPES.CloseStatement,"Expected closing statement token");let callExpr=new CallExpression(
callee,callArgs);result=new CallStatement(callExpr,callerArgs,body);break}case"break":++current,expect(TOKEN_TYPES.CloseStatement,"Expected closing statement to\
ken"),result=new Break;break;case"continue":++current,expect(TOKEN_TYPES.CloseStatement,"Expected closing statement token"),result=new Continue;break;case"filte\
r":{++current;let filterNode=parsePrimaryExpression();filterNode instanceof Identifier&&is(TOKEN_TYPES.OpenParen)&&(filterNode=parseCallExpression(filterNode)),
expect(TOKEN_TYPES.CloseStatement,"Expected closing statement token");let filterBody=[];for(;!isStatement("endfilter");)filterBody.push(parseAny());expect(TOKEN_TYPES.
OpenStatement,"Expected '{%'"),expectIdentifier("endfilter"),expect(TOKEN_TYPES.CloseStatement,"Expected '%}'"),result=new FilterStatement(filterNode,filterBody);
break}default:throw new SyntaxError(`Unknown statement type: ${name}`)}return result}function parseJinjaExpression(){expect(TOKEN_TYPES.OpenExpression,"Expected\
 opening expression token");let result=parseExpression();return expect(TOKEN_TYPES.CloseExpression,"Expected closing expression token"),result}function parseSetStatement(){
let left=parseExpressionSequence(),value=null,body=[];if(is(TOKEN_TYPES.Equals))++current,value=parseExpressionSequence();else{for(expect(TOKEN_TYPES.CloseStatement,
"Expected %} token");!isStatement("endset");)body.push(parseAny());expect(TOKEN_TYPES.OpenStatement,"Expected {% token"),expectIdentifier("endset")}return expect(
TOKEN_TYPES.CloseStatement,"Expected closing statement token"),new SetStatement(left,value,body)}function parseIfStatement(){let test=parseExpression();expect(TOKEN_TYPES.
CloseStatement,"Expected closing statement token");let body=[],alternate=[];for(;!isStatement("elif","else","endif");)body.push(parseAny());if(isStatement("elif")){
++current,++current;let result=parseIfStatement();alternate.push(result)}else if(isStatement("else"))for(++current,++current,expect(TOKEN_TYPES.CloseStatement,"\
Expected closing statement token");!isStatement("endif");)alternate.push(parseAny());return new If(test,body,alternate)}function parseMacroStatement(){let name=parsePrimaryExpression();
if(name.type!=="Identifier")throw new SyntaxError("Expected identifier following macro statement");let args=parseArgs("parameters");expect(TOKEN_TYPES.CloseStatement,
"Expected closing statement token");let body=[];for(;!isStatement("endmacro");)body.push(parseAny());return new Macro(name,args,body)}function parseExpressionSequence(primary=!1){
let fn=primary?parsePrimaryExpression:parseExpression,expressions=[fn()],isTuple=is(TOKEN_TYPES.Comma);for(;isTuple&&(++current,expressions.push(fn()),!!is(TOKEN_TYPES.
Comma)););return isTuple?new TupleLiteral(expressions):expressions[0]}function parseForStatement(){let loopVariable=parseExpressionSequence(!0);if(!(loopVariable instanceof
Identifier||loopVariable instanceof TupleLiteral))throw new SyntaxError(`Expected identifier/tuple for the loop variable, got ${loopVariable.type} instead`);if(!isIdentifier(
"in"))throw new SyntaxError("Expected `in` keyword following loop variable");++current;let iterable=parseExpression();expect(TOKEN_TYPES.CloseStatement,"Expecte\
d closing statement token");let body=[];for(;!isStatement("endfor","else");)body.push(parseAny());let alternative=[];if(isStatement("else"))for(++current,++current,
expect(TOKEN_TYPES.CloseStatement,"Expected closing statement token");!isStatement("endfor");)alternative.push(parseAny());return new For(loopVariable,iterable,
body,alternative)}function parseExpression(){return parseIfExpression()}function parseIfExpression(){let a=parseLogicalOrExpression();if(isIdentifier("if")){++current;
let test=parseLogicalOrExpression();if(isIdentifier("else")){++current;let falseExpr=parseIfExpression();return new Ternary(test,a,falseExpr)}else return new SelectExpression(
a,test)}return a}function parseLogicalOrExpression(){let left=parseLogicalAndExpression();for(;isIdentifier("or");){let operator=tokens[current];++current;let right=parseLogicalAndExpression();
left=new BinaryExpression(operator,left,right)}return left}function parseLogicalAndExpression(){let left=parseLogicalNegationExpression();for(;isIdentifier("and");){
let operator=tokens[current];++current;let right=parseLogicalNegationExpression();left=new BinaryExpression(operator,left,right)}return left}function parseLogicalNegationExpression(){
let right;for(;isIdentifier("not");){let operator=tokens[current];++current;let arg=parseLogicalNegationExpression();right=new UnaryExpression(operator,arg)}return right??
parseComparisonExpression()}function parseComparisonExpression(){let left=parseAdditiveExpression();for(;;){let operator;if(isIdentifier("not","in"))operator=new Token(
"not in",TOKEN_TYPES.Identifier),current+=2;else if(isIdentifier("in"))operator=tokens[current++];else if(is(TOKEN_TYPES.ComparisonBinaryOperator))operator=tokens[current++];else
break;let right=parseAdditiveExpression();left=new BinaryExpression(operator,left,right)}return left}function parseAdditiveExpression(){let left=parseMultiplicativeExpression();
for(;is(TOKEN_TYPES.AdditiveBinaryOperator);){let operator=tokens[current];++current;let right=parseMultiplicativeExpression();left=new BinaryExpression(operator,
left,right)}return left}function parseCallMemberExpression(){let member=parseMemberExpression(parsePrimaryExpression());return is(TOKEN_TYPES.OpenParen)?parseCallExpression(
member):member}function parseCallExpression(callee){let expression=new CallExpression(callee,parseArgs("call"));return expression=parseMemberExpression(expression),
is(TOKEN_TYPES.OpenParen)&&(expression=parseCallExpression(expression)),expression}function parseArgs(mode){expect(TOKEN_TYPES.OpenParen,"Expected opening paren\
thesis for arguments list");let args=parseArgumentsList(mode);return expect(TOKEN_TYPES.CloseParen,"Expected closing parenthesis for arguments list"),args}function parseArgumentsList(mode){
let args=[],parameterNames=new Set,sawKeywordOrDefault=!1,sawSpreadArgument=!1;for(;!is(TOKEN_TYPES.CloseParen);){let isKeywordSpread=is(TOKEN_TYPES.ExponentiationBinaryOperator),
isPositionalSpread=is(TOKEN_TYPES.MultiplicativeBinaryOperator)&&tokens[current].value==="*";if(mode==="parameters"&&(isKeywordSpread||isPositionalSpread))throw new SyntaxError(
"Argument unpacking is not allowed in parameter declarations");if(isKeywordSpread){if(++current,args.push(new KeywordSpreadExpression(parseExpression())),is(TOKEN_TYPES.
Comma)&&++current,!is(TOKEN_TYPES.CloseParen))throw new SyntaxError("Expected closing parenthesis: `**` must be applied to the final argument");break}let argument;
if(isPositionalSpread){if(sawSpreadArgument)throw new SyntaxError("Only one `*` argument unpacking is allowed");sawSpreadArgument=!0,++current;let expr=parseExpression();
argument=new SpreadExpression(expr)}else{if(argument=parseExpression(),is(TOKEN_TYPES.Equals)){if(++current,!(argument instanceof Identifier))throw new SyntaxError(
mode==="parameters"?"Expected identifier for parameter declaration":"Expected identifier for keyword argument");let value=parseExpression();argument=new KeywordArgumentExpression(
argument,value)}if(mode==="parameters"){if(!(argument instanceof Identifier||argument instanceof KeywordArgumentExpression))throw new SyntaxError("Expected iden\
tifier for parameter declaration");let parameterName=argument instanceof Identifier?argument.value:argument.key.value;if(parameterNames.has(parameterName))throw new SyntaxError(
`Duplicate parameter name: ${parameterName}`);parameterNames.add(parameterName)}if(argument instanceof KeywordArgumentExpression)sawKeywordOrDefault=!0;else{if(sawKeywordOrDefault)
throw new SyntaxError(mode==="call"?"Positional arguments must come before keyword arguments":"Non-default argument follows default argument");if(sawSpreadArgument)
throw new SyntaxError("Positional arguments must not follow `*` argument unpacking")}}args.push(argument),is(TOKEN_TYPES.Comma)&&++current}return args}function parseMemberExpressionArgumentsList(){
let slices=[],isSlice=!1;for(;!is(TOKEN_TYPES.CloseSquareBracket);)is(TOKEN_TYPES.Colon)?(slices.push(void 0),++current,isSlice=!0):(slices.push(parseExpression()),
is(TOKEN_TYPES.Colon)&&(++current,isSlice=!0));if(slices.length===0)throw new SyntaxError("Expected at least one argument for member/slice expression");if(isSlice){
if(slices.length>3)throw new SyntaxError("Expected 0-3 arguments for slice expression");return new SliceExpression(...slices)}return slices[0]}function parseMemberExpression(object){
for(;is(TOKEN_TYPES.Dot)||is(TOKEN_TYPES.OpenSquareBracket);){let operator=tokens[current];++current;let property,computed=operator.type===TOKEN_TYPES.OpenSquareBracket;
if(computed)property=parseMemberExpressionArgumentsList(),expect(TOKEN_TYPES.CloseSquareBracket,"Expected closing square bracket");else if(property=parsePrimaryExpression(),
property.type!=="Identifier"&&property.type!=="IntegerLiteral")throw new SyntaxError("Expected identifier or integer following dot operator");object=new MemberExpression(
object,property,computed)}return object}function parseMultiplicativeExpression(){let left=parsePowerExpression();for(;is(TOKEN_TYPES.MultiplicativeBinaryOperator);){
let operator=tokens[current++],right=parsePowerExpression();left=new BinaryExpression(operator,left,right)}return left}function parsePowerExpression(){let left=parseTestExpression();
for(;is(TOKEN_TYPES.ExponentiationBinaryOperator);){let operator=tokens[current++],right=parseTestExpression();left=new BinaryExpression(operator,left,right)}return left}
function parseTestExpression(){let operand=parseFilterExpression();for(;isIdentifier("is");){++current;let negate=isIdentifier("not");negate&&++current;let filter=parsePrimaryExpression();
if(!(filter instanceof Identifier))throw new SyntaxError("Expected identifier for the test");operand=new TestExpression(operand,negate,filter)}return operand}function parseFilterExpression(){
let operand=parseUnarySignExpression();for(;is(TOKEN_TYPES.Pipe);){++current;let filter=parsePrimaryExpression();if(!(filter instanceof Identifier))throw new SyntaxError(
"Expected identifier for the filter");is(TOKEN_TYPES.OpenParen)&&(filter=parseCallExpression(filter)),operand=new FilterExpression(operand,filter)}return operand}
function parseUnarySignExpression(){let token=tokens[current];if(token&&(token.type===TOKEN_TYPES.UnaryOperator||token.type===TOKEN_TYPES.AdditiveBinaryOperator)&&
(token.value==="-"||token.value==="+")){let operator=tokens[current++],argument=parseUnarySignExpression();return new UnaryExpression(operator,argument)}return parseCallMemberExpression()}
function parsePrimaryExpression(){let token=tokens[current++];switch(token.type){case TOKEN_TYPES.NumericLiteral:{let num=token.value;return num.includes(".")?new FloatLiteral(
Number(num)):new IntegerLiteral(Number(num))}case TOKEN_TYPES.StringLiteral:{let value=token.value;for(;is(TOKEN_TYPES.StringLiteral);)value+=tokens[current++].
value;return new StringLiteral(value)}case TOKEN_TYPES.Identifier:return new Identifier(token.value);case TOKEN_TYPES.OpenParen:{let expression=parseExpressionSequence();
return expect(TOKEN_TYPES.CloseParen,"Expected closing parenthesis, got ${tokens[current].type} instead."),expression}case TOKEN_TYPES.OpenSquareBracket:{let values=[];
for(;!is(TOKEN_TYPES.CloseSquareBracket);)values.push(parseExpression()),is(TOKEN_TYPES.Comma)&&++current;return++current,new ArrayLiteral(values)}case TOKEN_TYPES.
OpenCurlyBracket:{let values=new Map;for(;!is(TOKEN_TYPES.CloseCurlyBracket);){let key=parseExpression();expect(TOKEN_TYPES.Colon,"Expected colon between key an\
d value in object literal");let value=parseExpression();values.set(key,value),is(TOKEN_TYPES.Comma)&&++current}return++current,new ObjectLiteral(values)}default:
throw new SyntaxError(`Unexpected token: ${token.type}`)}}for(;current<tokens.length;)program.body.push(parseAny());return program}function slice(array,start,stop,step=1){let direction=Math.sign(step);direction>=0?(start=(start??=0)<0?Math.max(array.length+start,0):Math.min(start,array.length),
stop=(stop??=array.length)<0?Math.max(array.length+stop,0):Math.min(stop,array.length)):(start=(start??=array.length-1)<0?Math.max(array.length+start,-1):Math.min(
start,array.length-1),stop=(stop??=-1)<-1?Math.max(array.length+stop,-1):Math.min(stop,array.length-1));let result=[];for(let i=start;direction*i<direction*stop;i+=
step)result.push(array[i]);return result}function titleCase(value){return value.replace(/\b\w/g,c=>c.toUpperCase())}function escapeRegExp(s){return s.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function replace(str,oldvalue,newvalue,count){if(count===0)return str;let remaining=count==
null||count<0?1/0:count,pattern=oldvalue.length===0?new RegExp("(?=)","gu"):new RegExp(escapeRegExp(oldvalue),"gu");return str.replaceAll(pattern,match=>remaining>
0?(--remaining,newvalue):match)}var BreakControl=class extends Error{},ContinueControl=class extends Error{},EMPTY_BUILTINS=new Map,RuntimeValue=class{get builtins(){
return EMPTY_BUILTINS}constructor(value=void 0){this.type="RuntimeValue",this.value=value}__bool__(){return new BooleanValue(!!this.value)}toString(){return String(
this.value)}},IntegerValue=class extends RuntimeValue{constructor(value){super(value),this.type="IntegerValue"}},FloatValue=class extends RuntimeValue{constructor(value){
super(value),this.type="FloatValue"}toString(){return Object.is(this.value,-0)?"-0.0":this.value%1===0?this.value.toFixed(1):this.value.toString()}},StringValue=class extends RuntimeValue{_builtins;constructor(value){
super(value),this.type="StringValue"}get builtins(){return this._builtins??=new Map([["upper",new FunctionValue(()=>new StringValue(this.value.toUpperCase()))],
["lower",new FunctionValue(()=>new StringValue(this.value.toLowerCase()))],["strip",new FunctionValue(()=>new StringValue(this.value.trim()))],["title",new FunctionValue(
()=>new StringValue(titleCase(this.value)))],["capitalize",new FunctionValue(()=>new StringValue(this.value.charAt(0).toUpperCase()+this.value.slice(1)))],["len\
gth",new IntegerValue(this.value.length)],["rstrip",new FunctionValue(()=>new StringValue(this.value.trimEnd()))],["lstrip",new FunctionValue(()=>new StringValue(
this.value.trimStart()))],["startswith",new FunctionValue(args=>{if(args.length===0)throw new Error("startswith() requires at least one argument");let pattern=args[0];
if(pattern instanceof StringValue)return new BooleanValue(this.value.startsWith(pattern.value));if(pattern instanceof ArrayValue){for(let item of pattern.value){
if(!(item instanceof StringValue))throw new Error("startswith() tuple elements must be strings");if(this.value.startsWith(item.value))return new BooleanValue(!0)}
return new BooleanValue(!1)}throw new Error("startswith() argument must be a string or tuple of strings")})],["endswith",new FunctionValue(args=>{if(args.length===
0)throw new Error("endswith() requires at least one argument");let pattern=args[0];if(pattern instanceof StringValue)return new BooleanValue(this.value.endsWith(
pattern.value));if(pattern instanceof ArrayValue){for(let item of pattern.value){if(!(item instanceof StringValue))throw new Error("endswith() tuple elements mu\
st be strings");if(this.value.endsWith(item.value))return new BooleanValue(!0)}return new BooleanValue(!1)}throw new Error("endswith() argument must be a string\
 or tuple of strings")})],["split",new FunctionValue(args=>{let sep=args[0]??new NullValue;if(!(sep instanceof StringValue||sep instanceof NullValue))throw new Error(
"sep argument must be a string or null");let maxsplit=args[1]??new IntegerValue(-1);if(!(maxsplit instanceof IntegerValue))throw new Error("maxsplit argument mu\
st be a number");let result=[];if(sep instanceof NullValue){let text=this.value.trimStart();for(let{0:match,index}of text.matchAll(/\S+/g)){if(maxsplit.value>=0&&
result.length>=maxsplit.value&&index!==void 0){result.push(match+text.slice(index+match.length));break}result.push(match)}}else{if(sep.value==="")throw new Error(
"empty separator");result=this.value.split(sep.value),maxsplit.value>=0&&result.length>maxsplit.value&&result.push(result.splice(maxsplit.value).join(sep.value))}
return new ArrayValue(result.map(part=>new StringValue(part)))})],["replace",new FunctionValue(args=>{if(args.length<2)throw new Error("replace() requires at le\
ast two arguments");let oldValue=args[0],newValue=args[1];if(!(oldValue instanceof StringValue&&newValue instanceof StringValue))throw new Error("replace() argu\
ments must be strings");let count;if(args.length>2?args[2].type==="KeywordArgumentsValue"?count=args[2].value.get("count")??new NullValue:count=args[2]:count=new NullValue,
!(count instanceof IntegerValue||count instanceof NullValue))throw new Error("replace() count argument must be a number or null");return new StringValue(replace(
this.value,oldValue.value,newValue.value,count.value))})]])}},BooleanValue=class extends RuntimeValue{constructor(value){super(value),this.type="BooleanValue"}},
NON_ASCII_CHARS=/[\x7f-\uffff]/g;function makeAsciiSafe(str){return str.replace(NON_ASCII_CHARS,char=>"\\u"+char.charCodeAt(0).toString(16).padStart(4,"0"))}function toJSON(input,options={},depth=0,convertUndefinedToNull=!0){
let{indent=null,ensureAscii=!1,separators=null,sortKeys=!1}=options,itemSeparator,keySeparator;switch(separators?[itemSeparator,keySeparator]=separators:indent?
(itemSeparator=",",keySeparator=": "):(itemSeparator=", ",keySeparator=": "),input.type){case"NullValue":return"null";case"UndefinedValue":return convertUndefinedToNull?
"null":"undefined";case"IntegerValue":case"FloatValue":case"BooleanValue":return JSON.stringify(input.value);case"StringValue":{let result=JSON.stringify(input.
value);return ensureAscii&&(result=makeAsciiSafe(result)),result}case"ArrayValue":case"NamespaceValue":case"ObjectValue":{let indentValue=indent?" ".repeat(indent):
"",basePadding=`
`+indentValue.repeat(depth),childrenPadding=basePadding+indentValue;if(input.type==="ArrayValue"){let core=input.value.map(x=>toJSON(x,options,depth+1,convertUndefinedToNull));
return indent&&core.length>0?`[${childrenPadding}${core.join(`${itemSeparator}${childrenPadding}`)}${basePadding}]`:`[${core.join(itemSeparator)}]`}else{let entries=Array.
from(input.value.entries());sortKeys&&(entries=entries.sort(([a],[b])=>a.localeCompare(b)));let core=entries.map(([key,value])=>{let keyStr=JSON.stringify(key);
ensureAscii&&(keyStr=makeAsciiSafe(keyStr));let v=`${keyStr}${keySeparator}${toJSON(value,options,depth+1,convertUndefinedToNull)}`;return indent?`${childrenPadding}${v}`:
v});return indent&&core.length>0?`{${core.join(itemSeparator)}${basePadding}}`:`{${core.join(itemSeparator)}}`}}default:throw new Error(`Cannot convert to JSON:\
 ${input.type}`)}}var ObjectValue=class extends RuntimeValue{_builtins;constructor(value){super(value),this.type="ObjectValue"}__bool__(){return new BooleanValue(
this.value.size>0)}get builtins(){return this._builtins??=new Map([["get",new FunctionValue(([key,defaultValue])=>{if(!(key instanceof StringValue))throw new Error(
`Object key must be a string: got ${key.type}`);return this.value.get(key.value)??defaultValue??new NullValue})],["items",new FunctionValue(()=>this.items())],[
"keys",new FunctionValue(()=>this.keys())],["values",new FunctionValue(()=>this.values())],["dictsort",new FunctionValue(args=>{let kwargs=new Map,positionalArgs=args.
filter(arg=>arg instanceof KeywordArgumentsValue?(kwargs=arg.value,!1):!0),caseSensitive=positionalArgs.at(0)??kwargs.get("case_sensitive")??new BooleanValue(!1);
if(!(caseSensitive instanceof BooleanValue))throw new Error("case_sensitive must be a boolean");let by=positionalArgs.at(1)??kwargs.get("by")??new StringValue("\
key");if(!(by instanceof StringValue))throw new Error("by must be a string");if(!["key","value"].includes(by.value))throw new Error("by must be either 'key' or \
'value'");let reverse=positionalArgs.at(2)??kwargs.get("reverse")??new BooleanValue(!1);if(!(reverse instanceof BooleanValue))throw new Error("reverse must be a\
 boolean");let items=Array.from(this.value.entries()).map(([key,value])=>new ArrayValue([new StringValue(key),value])).sort((a,b)=>{let index=by.value==="key"?0:
1,aVal=a.value[index],bVal=b.value[index],result=compareRuntimeValues(aVal,bVal,caseSensitive.value);return reverse.value?-result:result});return new ArrayValue(
items)})]])}items(){return new ArrayValue(Array.from(this.value.entries()).map(([key,value])=>new ArrayValue([new StringValue(key),value])))}keys(){return new ArrayValue(
Array.from(this.value.keys()).map(key=>new StringValue(key)))}values(){return new ArrayValue(Array.from(this.value.values()))}toString(){return toJSON(this,{},0,
!1)}},LoopValue=class extends ObjectValue{constructor(iteration,length2,previtem,nextitem){super(),this.iteration=iteration,this.length=length2,this.previtem=previtem,
this.nextitem=nextitem}createEntries(){let i=this.iteration,length2=this.length;return new Map([["index",new IntegerValue(i+1)],["index0",new IntegerValue(i)],[
"revindex",new IntegerValue(length2-i)],["revindex0",new IntegerValue(length2-i-1)],["first",new BooleanValue(i===0)],["last",new BooleanValue(i===length2-1)],[
"length",new IntegerValue(length2)],["previtem",this.previtem??new UndefinedValue],["nextitem",this.nextitem??new UndefinedValue]])}};Object.defineProperty(LoopValue.
prototype,"value",{get(){return this.entries??=this.createEntries()},set(entries){this.entries=entries},configurable:!0});var KeywordArgumentsValue=class extends ObjectValue{constructor(value){
super(value),this.type="KeywordArgumentsValue"}},NamespaceValue=class extends RuntimeValue{constructor(value){super(value),this.type="NamespaceValue"}toString(){
return toJSON(this,{},0,!1)}},ArrayValue=class extends RuntimeValue{_builtins;constructor(value){super(value),this.type="ArrayValue"}get builtins(){return this.
_builtins??=new Map([["length",new IntegerValue(this.value.length)]])}__bool__(){return new BooleanValue(this.value.length>0)}toString(){return toJSON(this,{},0,
!1)}},TupleValue=class extends ArrayValue{constructor(value){super(value),this.type="TupleValue"}},FunctionValue=class extends RuntimeValue{constructor(value){super(
value),this.type="FunctionValue"}},NullValue=class extends RuntimeValue{constructor(value){super(value),this.type="NullValue"}},UndefinedValue=class extends RuntimeValue{constructor(value){
super(value),this.type="UndefinedValue"}};function normalizeNamespaceEntry(pair){let values;if(pair instanceof ArrayValue?values=pair.value:pair instanceof StringValue&&
(values=Array.from(pair.value,char=>new StringValue(char))),!values||values.length!==2)throw new Error("namespace expected an object or an iterable of [key, val\
ue] pairs");let[key,value]=values;if(!(key instanceof StringValue))throw new Error("namespace keys must be strings");return[key,value]}function namespaceBuiltin(args){
let positional=args.slice(),kwargs;if(positional.at(-1)instanceof KeywordArgumentsValue&&(kwargs=positional.pop()),positional.length>1)throw new Error(`namespac\
e expected at most 1 argument, got ${positional.length}`);let entries=new Map;if(positional.length===1){let source=positional[0];if(source instanceof ObjectValue)
for(let[key,value]of source.value)entries.set(key,value);else if(source instanceof ArrayValue)for(let pair of source.value){let[key,value]=normalizeNamespaceEntry(
pair);entries.set(key.value,value)}else throw new Error(`'${source.type}' object is not iterable`)}if(kwargs)for(let[key,value]of kwargs.value)entries.set(key,value);
return new NamespaceValue(entries)}var CALL_BLOCK_SCOPE=Symbol("callBlockScope"),_Environment=class{constructor(parent){this.parent=parent}variables=new Map().set(
"namespace",new FunctionValue(namespaceBuiltin));tests=_Environment.TESTS;set(name,value){return this.declareVariable(name,convertToRuntimeValues(value))}declareVariable(name,value){
if(this.variables.has(name))throw new SyntaxError(`Variable already declared: ${name}`);return this.variables.set(name,value),value}setVariable(name,value){return this.
variables.set(name,value),value}resolve(name){if(this.variables.has(name))return this;if(this.parent)return this.parent.resolve(name)}lookupVariable(name){try{return this.
resolve(name)?.variables.get(name)??new UndefinedValue}catch{return new UndefinedValue}}},Environment=_Environment;__publicField(Environment,"TESTS",new Map([["\
boolean",operand=>operand.type==="BooleanValue"],["callable",operand=>operand instanceof FunctionValue],["odd",operand=>{if(!(operand instanceof IntegerValue))throw new Error(
`cannot odd on ${operand.type}`);return operand.value%2!==0}],["even",operand=>{if(!(operand instanceof IntegerValue))throw new Error(`cannot even on ${operand.
type}`);return operand.value%2===0}],["false",operand=>operand.type==="BooleanValue"&&!operand.value],["true",operand=>operand.type==="BooleanValue"&&operand.value],
["none",operand=>operand.type==="NullValue"],["string",operand=>operand.type==="StringValue"],["number",operand=>operand instanceof IntegerValue||operand instanceof
FloatValue],["integer",operand=>operand instanceof IntegerValue],["iterable",operand=>operand.type==="ArrayValue"||operand.type==="StringValue"],["mapping",operand=>operand instanceof
ObjectValue],["sequence",operand=>operand instanceof ArrayValue||operand instanceof ObjectValue||operand instanceof StringValue],["lower",operand=>{let str=operand.
value;return operand.type==="StringValue"&&str===str.toLowerCase()}],["upper",operand=>{let str=operand.value;return operand.type==="StringValue"&&str===str.toUpperCase()}],
["none",operand=>operand.type==="NullValue"],["defined",operand=>operand.type!=="UndefinedValue"],["undefined",operand=>operand.type==="UndefinedValue"],["equal\
to",(a,b)=>a.value===b.value],["eq",(a,b)=>a.value===b.value]]));function isAttributeContainer(value){return value instanceof ObjectValue||value instanceof NamespaceValue}function isNumericLikeValue(value){return value instanceof
IntegerValue||value instanceof FloatValue||value instanceof BooleanValue}function getNumericValue(value){return value instanceof BooleanValue?Number(value.value):
value.value}function getAttributeValue(item,attributePath){let parts=attributePath.split("."),value=item;for(let part of parts)if(isAttributeContainer(value))value=
value.value.get(part)??new UndefinedValue;else if(value instanceof ArrayValue){let index=parseInt(part,10);if(!isNaN(index)&&index>=0&&index<value.value.length)
value=value.value[index];else return new UndefinedValue}else return new UndefinedValue;return value}function compareRuntimeValues(a,b,caseSensitive=!1){if(a instanceof
NullValue&&b instanceof NullValue)return 0;if(a instanceof NullValue||b instanceof NullValue)throw new Error(`Cannot compare ${a.type} with ${b.type}`);if(a instanceof
UndefinedValue&&b instanceof UndefinedValue)return 0;if(a instanceof UndefinedValue||b instanceof UndefinedValue)throw new Error(`Cannot compare ${a.type} with ${b.
type}`);if(isNumericLikeValue(a)&&isNumericLikeValue(b)){let aNum=getNumericValue(a),bNum=getNumericValue(b);return aNum<bNum?-1:aNum>bNum?1:0}if(a.type!==b.type)
throw new Error(`Cannot compare different types: ${a.type} and ${b.type}`);if(a.type==="StringValue"){let aStr=a.value,bStr=b.value;return caseSensitive||(aStr=
aStr.toLowerCase(),bStr=bStr.toLowerCase()),aStr<bStr?-1:aStr>bStr?1:0}else throw new Error(`Cannot compare type: ${a.type}`)}function getParameterDescriptor(argument){
if(argument.type==="Identifier")return{name:argument.value};let keywordArgument=argument;return{name:keywordArgument.key.value,defaultValue:keywordArgument.value}}
function isSpecialMacroArgument(name){return name==="caller"||name==="kwargs"||name==="varargs"}function findAccessedSpecialMacroArguments(parameters,body){let declared=new Set,
accessed=new Set,declareName=name=>{isSpecialMacroArgument(name)&&declared.add(name)},declareTarget=target=>{if(target.type==="Identifier")declareName(target.value);else if(target.
type==="TupleLiteral")for(let item of target.value)declareTarget(item)},declareArgument=argument=>{declareName(getParameterDescriptor(argument).name)},visitArgumentDefaults=args=>{
for(let argument of args){let parameter=getParameterDescriptor(argument);parameter.defaultValue&&visit(parameter.defaultValue)}},visitFilter=filter=>{filter.type===
"CallExpression"&&visit(filter.args)},visit=node=>{if(Array.isArray(node)){for(let item of node)visit(item);return}if(node instanceof Map){for(let[key,value]of node)
visit(key),visit(value);return}if(node instanceof Statement)switch(node.type){case"For":{let statement=node;if(declareTarget(statement.loopvar),statement.iterable.
type==="SelectExpression"){let iterable=statement.iterable;visit(iterable.lhs),visit(statement.body),visit(statement.defaultBlock),visit(iterable.test);return}visit(
statement.iterable),visit(statement.body),visit(statement.defaultBlock);return}case"Set":{let statement=node;declareTarget(statement.assignee),visit(statement.value),
visit(statement.body);return}case"Macro":{let statement=node;for(let argument of statement.args)declareArgument(argument);visitArgumentDefaults(statement.args),
visit(statement.body);return}case"CallStatement":{let statement=node;visit(statement.call);for(let argument of statement.callerArgs??[])declareArgument(argument);
visitArgumentDefaults(statement.callerArgs??[]),visit(statement.body);return}case"FilterStatement":{let statement=node;visit(statement.body),visitFilter(statement.
filter);return}case"Identifier":{let name=node.value;isSpecialMacroArgument(name)&&!declared.has(name)&&accessed.add(name);return}case"MemberExpression":{let expression=node;
visit(expression.object),expression.computed&&visit(expression.property);return}case"FilterExpression":{let expression=node;visit(expression.operand),visitFilter(
expression.filter);return}case"TestExpression":visit(node.operand);return;case"SelectExpression":{let expression=node;visit(expression.test),visit(expression.lhs);
return}case"KeywordArgumentExpression":visit(node.value);return;default:for(let child of Object.values(node))visit(child)}};for(let parameter of parameters)declareArgument(
parameter);return visit(body),accessed}var ACCESSED_SPECIAL_ARGUMENTS=new WeakMap;function getAccessedSpecialMacroArguments(node){let accessed=ACCESSED_SPECIAL_ARGUMENTS.
get(node);if(accessed===void 0){let parameters=node.type==="Macro"?node.args:node.callerArgs??[];accessed=findAccessedSpecialMacroArguments(parameters,node.body),
ACCESSED_SPECIAL_ARGUMENTS.set(node,accessed)}return accessed}var Interpreter=class{global;constructor(env){this.global=env??new Environment}run(program){return this.
evaluate(program,this.global)}evaluateBinaryExpression(node,environment){let operator=node.operator.value,left=this.evaluate(node.left,environment);switch(operator){case"\
and":return left.__bool__().value?this.evaluate(node.right,environment):left;case"or":return left.__bool__().value?left:this.evaluate(node.right,environment)}let right=this.
evaluate(node.right,environment);switch(operator){case"==":return new BooleanValue(left.value==right.value);case"!=":return new BooleanValue(left.value!=right.value)}
if((left instanceof IntegerValue||left instanceof FloatValue)&&(right instanceof IntegerValue||right instanceof FloatValue)&&operator!=="~"&&operator!=="**"){let a=left.
value,b=right.value;switch(operator){case"+":case"-":case"*":{let res=operator==="+"?a+b:operator==="-"?a-b:a*b;return left instanceof FloatValue||right instanceof
FloatValue?new FloatValue(res):new IntegerValue(res)}case"/":return new FloatValue(a/b);case"//":{let res=Math.floor(a/b);return left instanceof FloatValue||right instanceof
FloatValue?new FloatValue(res):new IntegerValue(res)}case"%":{let rem=a%b;return left instanceof FloatValue||right instanceof FloatValue?new FloatValue(rem):new IntegerValue(
rem)}case"<":return new BooleanValue(a<b);case">":return new BooleanValue(a>b);case">=":return new BooleanValue(a>=b);case"<=":return new BooleanValue(a<=b)}}else if(left instanceof
UndefinedValue||right instanceof UndefinedValue){if(right instanceof UndefinedValue&&["in","not in"].includes(operator))return new BooleanValue(operator==="not \
in");if(operator==="~"&&!(left instanceof NullValue||right instanceof NullValue)){let lhs=left instanceof UndefinedValue?"":left.value.toString(),rhs=right instanceof
UndefinedValue?"":right.value.toString();return new StringValue(lhs+rhs)}throw new Error(`Cannot perform operation ${operator} on undefined values`)}else{if(left instanceof
NullValue||right instanceof NullValue)throw new Error("Cannot perform operation on null values");if(operator==="~")return new StringValue(left.value.toString()+
right.value.toString());if(operator==="**"&&isNumericLikeValue(left)&&isNumericLikeValue(right)){let a=getNumericValue(left),b=getNumericValue(right);if(a===0&&
b<0)throw new Error("0.0 cannot be raised to a negative power");let result=a**b;if(!Number.isFinite(result))throw new Error("Exponentiation result is not a fini\
te real number");return left instanceof FloatValue||right instanceof FloatValue||b<0?new FloatValue(result):new IntegerValue(result)}else if(left instanceof ArrayValue&&
right instanceof ArrayValue){if(operator==="+")return new ArrayValue(left.value.concat(right.value))}else if(right instanceof ArrayValue){let member=right.value.
find(x=>x.value===left.value)!==void 0;switch(operator){case"in":return new BooleanValue(member);case"not in":return new BooleanValue(!member)}}}if((left instanceof
StringValue||right instanceof StringValue)&&operator==="+")return new StringValue(left.value.toString()+right.value.toString());if(left instanceof StringValue&&
right instanceof StringValue)switch(operator){case"in":return new BooleanValue(right.value.includes(left.value));case"not in":return new BooleanValue(!right.value.
includes(left.value))}if(left instanceof StringValue&&right instanceof ObjectValue)switch(operator){case"in":return new BooleanValue(right.value.has(left.value));case"\
not in":return new BooleanValue(!right.value.has(left.value))}throw new SyntaxError(`Unknown operator "${operator}" between ${left.type} and ${right.type}`)}evaluateCallArguments(args,environment){
for(let argument of args){let type=argument.type;if(type==="KeywordArgumentExpression"||type==="SpreadExpression"||type==="KeywordSpreadExpression"){let[positionalArguments2,
keywordArguments]=this.evaluateArguments(args,environment);return keywordArguments.size>0&&positionalArguments2.push(new KeywordArgumentsValue(keywordArguments)),
positionalArguments2}}let positionalArguments=new Array(args.length);for(let i=0;i<args.length;++i)positionalArguments[i]=this.evaluate(args[i],environment);return positionalArguments}evaluateArguments(args,environment){
let positionalArguments=[],keywordArguments=new Map,addKeywordArgument=(key,value)=>{if(keywordArguments.has(key))throw new Error(`Got multiple values for keywo\
rd argument '${key}'`);keywordArguments.set(key,value)};for(let argument of args)if(argument.type==="SpreadExpression"){let spreadNode=argument,val=this.evaluate(
spreadNode.argument,environment);if(!(val instanceof ArrayValue))throw new Error(`Cannot unpack non-iterable type: ${val.type}`);for(let item of val.value)positionalArguments.
push(item)}else argument.type!=="KeywordArgumentExpression"&&argument.type!=="KeywordSpreadExpression"&&positionalArguments.push(this.evaluate(argument,environment));
for(let argument of args)if(argument.type==="KeywordArgumentExpression"){let kwarg=argument;addKeywordArgument(kwarg.key.value,this.evaluate(kwarg.value,environment))}else if(argument.
type==="KeywordSpreadExpression"){let spreadNode=argument,val=this.evaluate(spreadNode.argument,environment);if(!(val instanceof ObjectValue))throw new Error(`A\
rgument after ** must be a mapping, not ${val.type}`);for(let[key,value]of val.value)addKeywordArgument(key,value)}return[positionalArguments,keywordArguments]}applyFilter(operand,filterNode,environment){
if(filterNode.type==="Identifier"){let filter=filterNode;if(filter.value==="safe")return operand;if(filter.value==="tojson")return new StringValue(toJSON(operand,
{}));if(operand instanceof ArrayValue)switch(filter.value){case"list":return operand;case"first":return operand.value[0];case"last":return operand.value[operand.
value.length-1];case"length":return new IntegerValue(operand.value.length);case"reverse":return new ArrayValue(operand.value.slice().reverse());case"sort":return new ArrayValue(
operand.value.slice().sort((a,b)=>compareRuntimeValues(a,b,!1)));case"join":return new StringValue(operand.value.map(x=>x.value).join(""));case"string":return new StringValue(
toJSON(operand,{},0,!1));case"unique":{let seen=new Set,output=[];for(let item of operand.value)seen.has(item.value)||(seen.add(item.value),output.push(item));return new ArrayValue(
output)}default:throw new Error(`Unknown ArrayValue filter: ${filter.value}`)}else if(operand instanceof StringValue)switch(filter.value){case"length":case"uppe\
r":case"lower":case"title":case"capitalize":{let builtin=operand.builtins.get(filter.value);if(builtin instanceof FunctionValue)return builtin.value([],environment);
if(builtin instanceof IntegerValue)return builtin;throw new Error(`Unknown StringValue filter: ${filter.value}`)}case"trim":return new StringValue(operand.value.
trim());case"indent":return new StringValue(operand.value.split(`
`).map((x,i)=>i===0||x.length===0?x:"    "+x).join(`
`));case"join":case"string":return operand;case"int":{let val=parseInt(operand.value,10);return new IntegerValue(isNaN(val)?0:val)}case"float":{let val=parseFloat(
operand.value);return new FloatValue(isNaN(val)?0:val)}default:throw new Error(`Unknown StringValue filter: ${filter.value}`)}else if(operand instanceof IntegerValue||
operand instanceof FloatValue)switch(filter.value){case"abs":return operand instanceof IntegerValue?new IntegerValue(Math.abs(operand.value)):new FloatValue(Math.
abs(operand.value));case"int":return new IntegerValue(Math.trunc(operand.value)+0);case"float":return new FloatValue(operand.value);case"string":return new StringValue(
operand.toString());default:throw new Error(`Unknown NumericValue filter: ${filter.value}`)}else if(operand instanceof ObjectValue)switch(filter.value){case"ite\
ms":return new ArrayValue(Array.from(operand.value.entries()).map(([key,value])=>new ArrayValue([new StringValue(key),value])));case"length":return new IntegerValue(
operand.value.size);default:{let builtin=operand.builtins.get(filter.value);if(builtin)return builtin instanceof FunctionValue?builtin.value([],environment):builtin;
throw new Error(`Unknown ObjectValue filter: ${filter.value}`)}}else if(operand instanceof BooleanValue)switch(filter.value){case"bool":return new BooleanValue(
operand.value);case"int":return new IntegerValue(operand.value?1:0);case"float":return new FloatValue(operand.value?1:0);case"string":return new StringValue(operand.
value?"true":"false");default:throw new Error(`Unknown BooleanValue filter: ${filter.value}`)}throw new Error(`Cannot apply filter "${filter.value}" to type: ${operand.
type}`)}else if(filterNode.type==="CallExpression"){let filter=filterNode;if(filter.callee.type!=="Identifier")throw new Error(`Unknown filter: ${filter.callee.
type}`);let filterName2=filter.callee.value;if(filterName2==="tojson"){let[,kwargs]=this.evaluateArguments(filter.args,environment),indent=kwargs.get("indent")??
new NullValue;if(!(indent instanceof IntegerValue||indent instanceof NullValue))throw new Error("If set, indent must be a number");let ensureAscii=kwargs.get("e\
nsure_ascii")??new BooleanValue(!1);if(!(ensureAscii instanceof BooleanValue))throw new Error("If set, ensure_ascii must be a boolean");let sortKeys=kwargs.get(
"sort_keys")??new BooleanValue(!1);if(!(sortKeys instanceof BooleanValue))throw new Error("If set, sort_keys must be a boolean");let separatorsArg=kwargs.get("s\
eparators")??new NullValue,separators=null;if(separatorsArg instanceof ArrayValue||separatorsArg instanceof TupleValue){if(separatorsArg.value.length!==2)throw new Error(
"separators must be a tuple of two strings");let[itemSep,keySep]=separatorsArg.value;if(!(itemSep instanceof StringValue)||!(keySep instanceof StringValue))throw new Error(
"separators must be a tuple of two strings");separators=[itemSep.value,keySep.value]}else if(!(separatorsArg instanceof NullValue))throw new Error("If set, sepa\
rators must be a tuple of two strings");return new StringValue(toJSON(operand,{indent:indent.value,ensureAscii:ensureAscii.value,sortKeys:sortKeys.value,separators}))}else if(filterName2===
"join"){let value;if(operand instanceof StringValue)value=Array.from(operand.value);else if(operand instanceof ArrayValue)value=operand.value.map(x=>x.value);else
throw new Error(`Cannot apply filter "${filterName2}" to type: ${operand.type}`);let[args,kwargs]=this.evaluateArguments(filter.args,environment),separator=args.
at(0)??kwargs.get("separator")??new StringValue("");if(!(separator instanceof StringValue))throw new Error("separator must be a string");return new StringValue(
value.join(separator.value))}else if(filterName2==="int"||filterName2==="float"){let[args,kwargs]=this.evaluateArguments(filter.args,environment),defaultValue=args.
at(0)??kwargs.get("default")??(filterName2==="int"?new IntegerValue(0):new FloatValue(0));if(operand instanceof StringValue){let val=filterName2==="int"?parseInt(
operand.value,10):parseFloat(operand.value);return isNaN(val)?defaultValue:filterName2==="int"?new IntegerValue(val):new FloatValue(val)}else{if(operand instanceof
IntegerValue||operand instanceof FloatValue)return filterName2==="int"?new IntegerValue(Math.trunc(operand.value)+0):new FloatValue(operand.value);if(operand instanceof
BooleanValue)return filterName2==="int"?new IntegerValue(operand.value?1:0):new FloatValue(operand.value?1:0);throw new Error(`Cannot apply filter "${filterName2}\
" to type: ${operand.type}`)}}else if(filterName2==="default"){let[args,kwargs]=this.evaluateArguments(filter.args,environment),defaultValue=args[0]??new StringValue(
""),booleanValue=args[1]??kwargs.get("boolean")??new BooleanValue(!1);if(!(booleanValue instanceof BooleanValue))throw new Error("`default` filter flag must be \
a boolean");return operand instanceof UndefinedValue||booleanValue.value&&!operand.__bool__().value?defaultValue:operand}if(operand instanceof ArrayValue){switch(filterName2){case"\
sort":{let[args,kwargs]=this.evaluateArguments(filter.args,environment),reverse=args.at(0)??kwargs.get("reverse")??new BooleanValue(!1);if(!(reverse instanceof BooleanValue))
throw new Error("reverse must be a boolean");let caseSensitive=args.at(1)??kwargs.get("case_sensitive")??new BooleanValue(!1);if(!(caseSensitive instanceof BooleanValue))
throw new Error("case_sensitive must be a boolean");let attribute=args.at(2)??kwargs.get("attribute")??new NullValue;if(!(attribute instanceof StringValue||attribute instanceof
IntegerValue||attribute instanceof NullValue))throw new Error("attribute must be a string, integer, or null");let getSortValue=item=>{if(attribute instanceof NullValue)
return item;let attrPath=attribute instanceof IntegerValue?String(attribute.value):attribute.value;return getAttributeValue(item,attrPath)};return new ArrayValue(
operand.value.slice().sort((a,b)=>{let aVal=getSortValue(a),bVal=getSortValue(b),result=compareRuntimeValues(aVal,bVal,caseSensitive.value);return reverse.value?
-result:result}))}case"selectattr":case"rejectattr":{let select=filterName2==="selectattr";if(operand.value.some(item=>!isAttributeContainer(item)))throw new Error(
`\`${filterName2}\` can only be applied to array of objects`);if(filter.args.some(x=>x.type!=="StringLiteral"))throw new Error(`arguments of \`${filterName2}\` m\
ust be strings`);let[attr,testName,value]=filter.args.map(x=>this.evaluate(x,environment)),testFunction;if(testName){let test=environment.tests.get(testName.value);
if(!test)throw new Error(`Unknown test: ${testName.value}`);testFunction=test}else testFunction=(...x)=>x[0].__bool__().value;let filtered=operand.value.filter(
item=>{let a=item.value.get(attr.value),result=a?testFunction(a,value):!1;return select?result:!result});return new ArrayValue(filtered)}case"map":{let[,kwargs]=this.
evaluateArguments(filter.args,environment);if(kwargs.has("attribute")){let attr=kwargs.get("attribute");if(!(attr instanceof StringValue))throw new Error("attri\
bute must be a string");let defaultValue=kwargs.get("default"),mapped=operand.value.map(item=>{if(!isAttributeContainer(item))throw new Error("items in map must\
 be an object");let value=getAttributeValue(item,attr.value);return value instanceof UndefinedValue?defaultValue??new UndefinedValue:value});return new ArrayValue(
mapped)}else throw new Error("`map` expressions without `attribute` set are not currently supported.")}}throw new Error(`Unknown ArrayValue filter: ${filterName2}`)}else if(operand instanceof
StringValue){switch(filterName2){case"indent":{let[args,kwargs]=this.evaluateArguments(filter.args,environment),width=args.at(0)??kwargs.get("width")??new IntegerValue(
4);if(!(width instanceof IntegerValue||width instanceof StringValue))throw new Error("width must be an integer or a string");let first=args.at(1)??kwargs.get("f\
irst")??new BooleanValue(!1),blank=args.at(2)??kwargs.get("blank")??new BooleanValue(!1),lines=operand.value.split(`
`),indent=width instanceof StringValue?width.value:" ".repeat(Math.max(0,width.value)),indented=lines.map((x,i)=>!first.value&&i===0||!blank.value&&x.length===0?
x:indent+x);return new StringValue(indented.join(`
`))}case"replace":{let replaceFn=operand.builtins.get("replace");if(!(replaceFn instanceof FunctionValue))throw new Error("replace filter not available");let[args,
kwargs]=this.evaluateArguments(filter.args,environment);return replaceFn.value([...args,new KeywordArgumentsValue(kwargs)],environment)}}throw new Error(`Unknow\
n StringValue filter: ${filterName2}`)}else if(operand instanceof ObjectValue){let builtin=operand.builtins.get(filterName2);if(builtin&&builtin instanceof FunctionValue)
return builtin.value(this.evaluateCallArguments(filter.args,environment),environment);throw new Error(`Unknown ObjectValue filter: ${filterName2}`)}else throw new Error(
`Cannot apply filter "${filterName2}" to type: ${operand.type}`)}throw new Error(`Unknown filter: ${filterNode.type}`)}evaluateFilterExpression(node,environment){
let operand=this.evaluate(node.operand,environment);return this.applyFilter(operand,node.filter,environment)}evaluateTestExpression(node,environment){let operand=this.
evaluate(node.operand,environment),test=environment.tests.get(node.test.value);if(!test)throw new Error(`Unknown test: ${node.test.value}`);let result=test(operand);
return new BooleanValue(node.negate?!result:result)}evaluateSelectExpression(node,environment){return this.evaluate(node.test,environment).__bool__().value?this.
evaluate(node.lhs,environment):new UndefinedValue}evaluateUnaryExpression(node,environment){let argument=this.evaluate(node.argument,environment);switch(node.operator.
value){case"not":return new BooleanValue(!argument.__bool__().value);case"+":case"-":{let sign=node.operator.value==="-"?-1:1;if(argument instanceof IntegerValue||
argument instanceof FloatValue||argument instanceof BooleanValue){let value=argument instanceof BooleanValue?argument.value?1:0:argument.value,result=sign*value;
return argument instanceof FloatValue?new FloatValue(result):new IntegerValue(result)}throw new SyntaxError(`Unknown operator "${node.operator.value}" for ${argument.
type}`)}default:throw new SyntaxError(`Unknown operator: ${node.operator.value}`)}}evaluateTernaryExpression(node,environment){return this.evaluate(node.condition,
environment).__bool__().value?this.evaluate(node.trueExpr,environment):this.evaluate(node.falseExpr,environment)}evalProgram(program,environment){return this.evaluateBlock(
program.body,environment)}evaluateBlock(statements,environment){return new StringValue(this.renderBlock(statements,environment))}renderBlock(statements,environment){
let result="";for(let i=0;i<statements.length;++i){let statement=statements[i];switch(statement.type){case"StringLiteral":result+=statement.value;break;case"If":
result+=this.renderIf(statement,environment);break;case"For":result+=this.renderFor(statement,environment);break;case"Set":this.executeSet(statement,environment);
break;case"Comment":break;default:{let evaluated2=this.evaluate(statement,environment);evaluated2.type!=="NullValue"&&evaluated2.type!=="UndefinedValue"&&(result+=
evaluated2.toString())}}}return result}evaluateIdentifier(node,environment){return environment.lookupVariable(node.value)}evaluateCallExpression(expr,environment){
let args=this.evaluateCallArguments(expr.args,environment),fn=this.evaluate(expr.callee,environment);if(fn.type!=="FunctionValue")throw new Error(`Cannot call s\
omething that is not a function: got ${fn.type}`);return fn.value(args,environment)}evaluateSliceExpression(object,expr,environment){if(!(object instanceof ArrayValue||
object instanceof StringValue))throw new Error("Slice object must be an array or string");let start=this.evaluate(expr.start,environment),stop=this.evaluate(expr.
stop,environment),step=this.evaluate(expr.step,environment);if(!(start instanceof IntegerValue||start instanceof UndefinedValue))throw new Error("Slice start mu\
st be numeric or undefined");if(!(stop instanceof IntegerValue||stop instanceof UndefinedValue))throw new Error("Slice stop must be numeric or undefined");if(!(step instanceof
IntegerValue||step instanceof UndefinedValue))throw new Error("Slice step must be numeric or undefined");return object instanceof ArrayValue?new ArrayValue(slice(
object.value,start.value,stop.value,step.value)):new StringValue(slice(Array.from(object.value),start.value,stop.value,step.value).join(""))}evaluateMemberExpression(expr,environment){
let object=this.evaluate(expr.object,environment),property;if(expr.computed){if(expr.property.type==="SliceExpression")return this.evaluateSliceExpression(object,
expr.property,environment);property=this.evaluate(expr.property,environment)}else expr.property.type==="IntegerLiteral"?property=new IntegerValue(expr.property.
value):property=new StringValue(expr.property.value);let value;if(isAttributeContainer(object)){if(!(property instanceof StringValue))throw new Error(`Cannot ac\
cess property with non-string: got ${property.type}`);value=object.value.get(property.value)??(object instanceof ObjectValue?object.builtins.get(property.value):
void 0)}else if(object instanceof ArrayValue||object instanceof StringValue)if(property instanceof IntegerValue)if(object instanceof StringValue){let character=object.
value.at(property.value);value=character===void 0?void 0:new StringValue(character)}else value=object.value.at(property.value);else if(property instanceof StringValue)
value=object.builtins.get(property.value);else throw new Error(`Cannot access property with non-string/non-number: got ${property.type}`);else{if(!(property instanceof
StringValue))throw new Error(`Cannot access property with non-string: got ${property.type}`);value=object.builtins.get(property.value)}return value instanceof RuntimeValue?
value:new UndefinedValue}executeSet(node,environment){let rhs=node.value?this.evaluate(node.value,environment):this.evaluateBlock(node.body,environment);if(node.
assignee.type==="Identifier"){let variableName=node.assignee.value;environment.setVariable(variableName,rhs)}else if(node.assignee.type==="TupleLiteral"){let tuple=node.
assignee;if(!(rhs instanceof ArrayValue))throw new Error(`Cannot unpack non-iterable type in set: ${rhs.type}`);let arr=rhs.value;if(arr.length!==tuple.value.length)
throw new Error(`Too ${tuple.value.length>arr.length?"few":"many"} items to unpack in set`);for(let i=0;i<tuple.value.length;++i){let elem=tuple.value[i];if(elem.
type!=="Identifier")throw new Error(`Cannot unpack to non-identifier in set: ${elem.type}`);environment.setVariable(elem.value,arr[i])}}else if(node.assignee.type===
"MemberExpression"){let member=node.assignee,object=this.evaluate(member.object,environment);if(!(object instanceof NamespaceValue))throw new Error("cannot assi\
gn attribute on non-namespace object");if(member.property.type!=="Identifier")throw new Error("Cannot assign to member with non-identifier property");object.value.
set(member.property.value,rhs)}else throw new Error(`Invalid LHS inside assignment expression: ${JSON.stringify(node.assignee)}`)}renderIf(node,environment){let test=this.
evaluate(node.test,environment);return this.renderBlock(test.__bool__().value?node.body:node.alternate,environment)}bindLoopVariable(loopvar,current,scope){if(loopvar.
type==="Identifier")scope.setVariable(loopvar.value,current);else{let targets=loopvar.value,values=current.value;for(let j=0;j<targets.length;++j){if(targets[j].
type!=="Identifier")throw new Error(`Cannot unpack non-identifier type: ${targets[j].type}`);scope.setVariable(targets[j].value,values[j])}}}renderFor(node,environment){
let scope=new Environment(environment),test,iterable;if(node.iterable.type==="SelectExpression"){let select=node.iterable;iterable=this.evaluate(select.lhs,scope),
test=select.test}else iterable=this.evaluate(node.iterable,scope);if(!(iterable instanceof ArrayValue||iterable instanceof ObjectValue))throw new Error(`Expecte\
d iterable or object type in for loop: got ${iterable.type}`);iterable instanceof ObjectValue&&(iterable=iterable.keys());let loopvar=node.loopvar,candidates=iterable.
value,items;if(loopvar.type==="Identifier"&&!test)items=candidates.slice();else{items=[];for(let i=0;i<candidates.length;++i){let current=candidates[i];if(loopvar.
type==="TupleLiteral"){if(current.type!=="ArrayValue")throw new Error(`Cannot unpack non-iterable type: ${current.type}`);let expected=loopvar.value.length,actual=current.
value.length;if(expected!==actual)throw new Error(`Too ${expected>actual?"few":"many"} items to unpack`)}else if(loopvar.type!=="Identifier")throw new Error(`In\
valid loop variable(s): ${loopvar.type}`);if(test){let loopScope=new Environment(scope);if(this.bindLoopVariable(loopvar,current,loopScope),!this.evaluate(test,
loopScope).__bool__().value)continue}items.push(current)}}let result="",noIteration=!0;for(let i=0;i<items.length;++i){scope.setVariable("loop",new LoopValue(i,
items.length,i>0?items[i-1]:void 0,i<items.length-1?items[i+1]:void 0)),this.bindLoopVariable(loopvar,items[i],scope);try{result+=this.renderBlock(node.body,scope)}catch(err){
if(err instanceof ContinueControl)continue;if(err instanceof BreakControl)break;throw err}noIteration=!1}return noIteration&&(result+=this.renderBlock(node.defaultBlock,
scope)),result}bindMacroArguments(displayName,parameters,specialArguments,args,scope){let positionalArguments=args.slice(),keywordArguments=new Map;positionalArguments.
at(-1)instanceof KeywordArgumentsValue&&(keywordArguments=new Map(positionalArguments.pop().value));let pendingDefaults=[];for(let i=0;i<parameters.length;++i){
let{name,defaultValue}=getParameterDescriptor(parameters[i]),value=positionalArguments[i];value===void 0&&keywordArguments.has(name)&&(value=keywordArguments.get(
name),keywordArguments.delete(name)),value===void 0&&defaultValue!==void 0&&pendingDefaults.push([name,defaultValue]),scope.setVariable(name,value??new UndefinedValue)}
if(specialArguments.has("kwargs"))scope.setVariable("kwargs",new ObjectValue(keywordArguments));else if(keywordArguments.size>0)throw new Error(`macro ${displayName}\
 takes no keyword argument '${keywordArguments.keys().next().value}'`);if(specialArguments.has("varargs"))scope.setVariable("varargs",new ArrayValue(positionalArguments.
slice(parameters.length)));else if(positionalArguments.length>parameters.length)throw new Error(`macro ${displayName} takes not more than ${parameters.length} a\
rgument(s)`);for(let[name,defaultValue]of pendingDefaults)scope.setVariable(name,this.evaluate(defaultValue,scope))}evaluateMacro(node,environment){let specialArguments=getAccessedSpecialMacroArguments(
node);return environment.setVariable(node.name.value,new FunctionValue((args,callSite)=>{let parent=environment;if(specialArguments.has("caller")){let caller=callSite[CALL_BLOCK_SCOPE]?
callSite.variables.get("caller"):void 0;parent=new Environment(environment),parent.setVariable("caller",caller??new UndefinedValue)}let macroScope=new Environment(
parent);return this.bindMacroArguments(`'${node.name.value}'`,node.args,specialArguments,args,macroScope),this.evaluateBlock(node.body,macroScope)})),new NullValue}evaluateCallStatement(node,environment){
let parameters=node.callerArgs??[],specialArguments=getAccessedSpecialMacroArguments(node),callerFn=new FunctionValue(callerArguments=>{let callBlockEnv=new Environment(
environment);return this.bindMacroArguments("None",parameters,specialArguments,callerArguments,callBlockEnv),this.evaluateBlock(node.body,callBlockEnv)}),[macroArgs,
macroKwargs]=this.evaluateArguments(node.call.args,environment);macroArgs.push(new KeywordArgumentsValue(macroKwargs));let fn=this.evaluate(node.call.callee,environment);
if(fn.type!=="FunctionValue")throw new Error(`Cannot call something that is not a function: got ${fn.type}`);let newEnv=new Environment(environment);return newEnv[CALL_BLOCK_SCOPE]=
!0,newEnv.setVariable("caller",callerFn),fn.value(macroArgs,newEnv)}evaluateFilterStatement(node,environment){let rendered=this.evaluateBlock(node.body,environment);
return this.applyFilter(rendered,node.filter,environment)}evaluate(statement,environment){if(!statement)return new UndefinedValue;switch(statement.type){case"Id\
entifier":return this.evaluateIdentifier(statement,environment);case"IntegerLiteral":return new IntegerValue(statement.value);case"BinaryExpression":return this.
evaluateBinaryExpression(statement,environment);case"StringLiteral":return new StringValue(statement.value);case"MemberExpression":return this.evaluateMemberExpression(
statement,environment);case"CallExpression":return this.evaluateCallExpression(statement,environment);case"FilterExpression":return this.evaluateFilterExpression(
statement,environment);case"TestExpression":return this.evaluateTestExpression(statement,environment);case"Ternary":return this.evaluateTernaryExpression(statement,
environment);case"UnaryExpression":return this.evaluateUnaryExpression(statement,environment);case"FloatLiteral":return new FloatValue(statement.value);case"Arr\
ayLiteral":return new ArrayValue(statement.value.map(x=>this.evaluate(x,environment)));case"TupleLiteral":return new TupleValue(statement.value.map(x=>this.evaluate(
x,environment)));case"ObjectLiteral":{let mapping=new Map;for(let[key,value]of statement.value){let evaluatedKey=this.evaluate(key,environment);if(!(evaluatedKey instanceof
StringValue))throw new Error(`Object keys must be strings: got ${evaluatedKey.type}`);mapping.set(evaluatedKey.value,this.evaluate(value,environment))}return new ObjectValue(
mapping)}case"SelectExpression":return this.evaluateSelectExpression(statement,environment);case"If":return new StringValue(this.renderIf(statement,environment));case"\
Set":return this.executeSet(statement,environment),new NullValue;case"For":return new StringValue(this.renderFor(statement,environment));case"Macro":return this.
evaluateMacro(statement,environment);case"CallStatement":return this.evaluateCallStatement(statement,environment);case"FilterStatement":return this.evaluateFilterStatement(
statement,environment);case"Comment":return new NullValue;case"Break":throw new BreakControl;case"Continue":throw new ContinueControl;case"Program":return this.
evalProgram(statement,environment);default:throw new SyntaxError(`Unknown node type: ${statement.type}`)}}};function convertToRuntimeValues(input){switch(typeof input){case"\
number":return Number.isInteger(input)?new IntegerValue(input):new FloatValue(input);case"string":return new StringValue(input);case"boolean":return new BooleanValue(
input);case"undefined":return new UndefinedValue;case"object":return input===null?new NullValue:Array.isArray(input)?new ArrayValue(input.map(convertToRuntimeValues)):
new ObjectValue(new Map(Object.entries(input).map(([key,value])=>[key,convertToRuntimeValues(value)])));case"function":return new FunctionValue((args,_scope)=>{
let result=input(...args.map(x=>x.value))??null;return convertToRuntimeValues(result)});default:throw new Error(`Cannot convert to runtime value: ${input}`)}}var PRECEDENCE=Object.freeze({CONDITIONAL:0,LOGICAL_OR:1,LOGICAL_AND:2,LOGICAL_NOT:3,COMPARISON:4,ADDITIVE:5,MULTIPLICATIVE:6,EXPONENTIATION:7,TEST:8,FILTER:9,UNARY_SIGN:10,
ATOM:11});import{isDeepStrictEqual}from"node:util";function fixed(value,places){let[whole="",fraction=""]=value.toFixed(100).split("."),kept=places>0?`${whole}.${fraction.slice(0,places)}`:whole;return/^50*$/.test(
fraction.slice(places))&&/[02468]$/.test(kept)?kept:value.toFixed(places)}function numberIn(value,filter){if(typeof value=="number"||typeof value=="boolean")return Number(
value);throw new Error(`${filter} needs a number, not ${pythonRepr(value)}. A table's cell is text, so add | float`)}function itemsOf(value,attribute){if(!Array.
isArray(value))throw new Error(`${pythonRepr(value)} is not a list`);return attribute===void 0?value:value.map(item=>{let found=isObject(item)?valueAt(item,pythonText(
attribute)):void 0;if(found===void 0)throw new Error(`an item has no attribute ${pythonRepr(attribute)}`);return found})}var round=(value,argument)=>{let[number,
places]=[numberIn(value,"round"),Number(argument(0,"precision")??0)],method=argument(1,"method");return method==="ceil"||method==="floor"?Math[method](number*10**
places)/10**places:places<0?Number(fixed(number/10**-places,0))*10**-places:Number(fixed(number,places))},sum=(value,argument)=>itemsOf(value,argument(0,"attrib\
ute")).reduce((total,item)=>total+numberIn(item,"sum"),Number(argument(1,"start")??0));function extreme(sign){return(value,argument)=>{let isFolded=!argument(0,
"case_sensitive"),keys=itemsOf(value,argument(1,"attribute")).map(key=>typeof key!="string"?numberIn(key,"min or max"):isFolded?key.toLowerCase():key);if(keys.length===
0)throw new Error("an empty list has no min or max");let winner=keys.reduce((best,key)=>(sign>0?key>best:key<best)?key:best);return itemsOf(value,void 0)[keys.indexOf(
winner)]}}var format=(value,argument)=>{let next=0;return pythonText(value).replace(/%(?:[%sdf]|\.(\d\d?)f|(.?))/g,(spec,places,other)=>{if(spec==="%%")return"%";
if(other!==void 0)throw new Error("format takes only %s, %d, %f and the like of %.2f");let item=argument(next++);if(item===void 0)throw new Error("format has to\
o few values");if(spec==="%s")return pythonText(item);let number=numberIn(item,"format");return spec==="%d"?String(Math.trunc(number)):fixed(number,Number(places??
6))})},NUMBER_FILTERS={format,max:extreme(1),min:extreme(-1),round,sum};function givesFloat(filter,value,isFloat,argument){return filter==="round"?isFloat||(argument(
1,"method")??"common")!=="common":filter==="sum"&&itemsOf(value,argument(0,"attribute")).some(item=>Number(item)%1!==0)}var HTML={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&#34;","'":"&#39;"},escape=value=>pythonText(value).replace(/[&<>"']/g,letter=>HTML[letter]??letter),capitalize=value=>pythonText(
value).toLowerCase().replace(/^./u,letter=>letter.toUpperCase());function length(value){return typeof value=="string"?Array.from(value).length:typeof value=="ob\
ject"&&value!==null?Object.keys(value).length:void 0}function stripping(ends){return(value,argument)=>{let stripped=argument(0,"chars"),letters=Array.from(pythonText(
value)),isKept=letter=>typeof stripped=="string"?!stripped.includes(letter):/\S/.test(letter);if(!letters.some(isKept))return"";let start=ends==="end"?0:letters.
findIndex(isKept);return letters.slice(start,ends==="start"?void 0:letters.findLastIndex(isKept)+1).join("")}}var truncate=(value,argument)=>{let letters=Array.
from(pythonText(value)),[most,end]=[Number(argument(0,"length")??255),pythonText(argument(2,"end")??"...")];if(letters.length<=most+Number(argument(3,"leeway")??
5))return value;let kept=letters.slice(0,Math.max(0,most-end.length)).join("");return(argument(1,"killwords")?kept:kept.replace(/ [^ ]*$/,""))+end},unique=(value,argument)=>{
if(!Array.isArray(value)||argument(1,"attribute")!==void 0)return;let isFolded=!argument(0,"case_sensitive"),seen=new Set;return value.filter(item=>{let key=isFolded&&
typeof item=="string"?item.toLowerCase():item;return!seen.has(key)&&seen.add(key)})},join=(value,argument)=>{if(!Array.isArray(value))return;let between=pythonText(
argument(0,"d")??"");return refuseIfTooLong(between.length*value.length),itemsOf(value,argument(1,"attribute")).map(pythonText).join(between)},map=(value,argument)=>{
let name=argument(0),filter=typeof name=="string"?FILTERS.get(name):void 0,items=filter&&itemsOf(value,void 0).map(item=>filter(item,(at,key)=>argument(at+1,key)));
return items?.every(item=>item!==void 0)?items:void 0},FILTERS=new Map(Object.entries({...NUMBER_FILTERS,capitalize,count:length,e:escape,escape,int:(value,argument)=>typeof value==
"string"&&Number.isNaN(Number(value))?argument(0,"default")??0:void 0,join,length,lower:value=>pythonText(value).toLowerCase(),map,string:pythonText,title:value=>pythonText(
value).replace(/[^-\s({[<]+/g,capitalize),tojson(value,argument){let indent=argument(0,"indent");return jinjaJson(value,typeof indent=="number"?indent:void 0)},
trim:stripping("both"),truncate,unique,upper:value=>pythonText(value).toUpperCase(),wordcount:value=>pythonText(value).match(/[\p{L}\p{N}_]+/gu)?.length??0})),TEXT_METHODS=new Map(
Object.entries({capitalize,title:value=>pythonText(value).replace(new RegExp("\\p{L}+","gu"),capitalize),strip:stripping("both"),lstrip:stripping("start"),rstrip:stripping(
"end")})),OPERATORS=new Map([["==",isDeepStrictEqual],["!=",(left,right)=>!isDeepStrictEqual(left,right)],["*",(left,right)=>repeated(left,right)??repeated(right,
left)],["%",(a,b)=>typeof a=="number"&&typeof b=="number"&&a*b<0?(a%b+b)%b:void 0]]);function repeated(text,times){if(!(typeof text!="string"||typeof times!="nu\
mber"))return refuseIfTooLong(text.length*times),text.repeat(Math.max(0,times))}var JINJA_CONSTANTS={true:!0,false:!1,none:null,True:!0,False:!1,None:null},BUILT_IN=[...Object.keys(JINJA_CONSTANTS),"loop","caller","varargs","kwargs"],FUNCTIONS=[
"range","namespace"],STATEMENTS=["If","For","Set","Macro","Comment","Break","Continue","StringLiteral"],BLOCKS=["body","alternate","defaultBlock"],INCLUDED="__i\
ncluded_",SPECIAL_TAGS=new RegExp([String.raw`\{#[^]*?#\}`,String.raw`\{%(?<open>-?)\s*raw\s*(?:-%\}\s*|%\})(?<raw>[^]*?)\{%(?<trim>-?)\s*endraw\s*(?<close>-?)%\}`,
String.raw`\{%(?<before>-?)\s*include\s+(?<mark>["'])(?<file>[^"'\n]+)\k<mark>\s*(?<after>-?)%\}`,String.raw`\{%-?\s*(?<refused>include|extends|import|from|block|with|do|autoescape|trans)\b`].
join("|"),"g");function parseJinja(source,include){let included=new Map,rewritten="",end=0;for(let{0:tag,index,groups={}}of source.matchAll(SPECIAL_TAGS)){let{open="",
raw,trim,close="",before="",file,after="",refused}=groups;if(rewritten+=source.slice(end,index),end=index+tag.length,refused)throw refusedTag(refused,lineAt(source,
index));if(raw!==void 0)rewritten+=`{{${open} "${(trim?raw.trimEnd():raw).replace(/["\\]/g,"\\$&")}" ${close}}}`;else if(file!==void 0){let name=`${INCLUDED}${included.
size}`;included.set(name,include(file)),rewritten+=`{{${before} ${name} ${after}}}`}else rewritten+=tag}try{let root=parse(tokenize(rewritten+source.slice(end)));
return{root,variables:prepare(root,included)}}catch(error){if(error instanceof UserError)throw error;let cause=error instanceof TypeError?"a tag or a block is n\
ot closed":messageOf(error);throw new TemplateError(`Cannot read this Jinja template: ${cause}.`,1)}}function refusedTag(tag,line){let cause=tag==="include"?"Ji\
nja's {% include %} is read only with one file name in quotes":`Jinja's {% ${tag} %} cannot be read here`;return new TemplateError(`${cause}. Let your code buil\
d the messages: prompt: { command: \u2026 }.`,line)}function prepare(root,included){let variables=new Set,read=(name,bound)=>bound.has(name)||variables.add(name);
function visit(part,bound,isTested){if(part instanceof Map||Array.isArray(part))for(let item of part)visit(item,bound,isTested);if(!isNode(part))return;part.isTested=
isTested;let walk=(keys,scope=bound,tested=isTested)=>{for(let key of keys)visit(part[key],scope,tested),BLOCKS.includes(key)&&part[key]&&(part[key]=part[key].map(
printed))},withNames=names=>new Set([...bound,...namesIn(names)]);switch(part.type){case"Identifier":{let program=included.get(part.value);program&&Object.assign(
part,{type:"Include",root:program.root});for(let name of program?.variables??[part.value])read(name,bound);return}case"MemberExpression":walk(part.computed?["ob\
ject","property"]:["object"]);return;case"CallExpression":walk(FUNCTIONS.includes(namesIn(part.callee)[0]??"")?["args"]:["callee","args"]);return;case"KeywordAr\
gumentExpression":walk(["value"]);return;case"TestExpression":walk(["operand"],bound,!0);return;case"FilterExpression":case"FilterStatement":walk(["operand","bo\
dy"],bound,isTested||["default","d"].includes(filterName(part))),visit(part.filter.args,bound,isTested);return;case"For":{let iterable=part.iterable,isFiltered=iterable.
type==="SelectExpression";visit(isFiltered?iterable.lhs:iterable,bound,!1),isFiltered&&visit(iterable.test,withNames(part.loopvar),!0),walk(["body","defaultBloc\
k"],withNames(part.loopvar));return}case"Macro":for(let name of namesIn(part.name))bound.add(name);walk(["args","body"],withNames(part.args));return;case"CallSt\
atement":walk(["call","body"],withNames(part.callerArgs));return;case"Set":walk(["value","body"]);for(let name of namesIn(part.assignee))bound.add(name);return}
let tests=["test","condition",...part.type==="BinaryExpression"&&part.operator.value==="or"?["left"]:[]];walk(tests,bound,!0),walk(Object.keys(part).filter(key=>!tests.
includes(key)&&key!=="operator"))}return visit(root,new Set(BUILT_IN),!1),[...variables]}function filterName(node){let filter=node.filter;return(filter.callee??
filter).value}function printed(node){return STATEMENTS.includes(node.type)?node:{type:"Output",value:node}}function namesIn(target){return Array.isArray(target)?
target.flatMap(namesIn):isNode(target)?target.type==="Identifier"?[target.value]:namesIn(target.key??target.value):[]}function isNode(value){return typeof value==
"object"&&value!==null&&"type"in value}var MAX_RANGE=1e5;function jinjaTemplate(source,path,files){let{root,variables}=withIncludes(source,path,files);return{variables,fill(values){let scope=new Environment(
globals());for(let name of variables)Object.hasOwn(values,name)&&scope.variables.set(name,wrap(values[name]));let missing=name=>unknownVariable(name,values,lineOfTagWith(
source,name.split(".").at(-1)??name));try{return new PythonInterpreter(missing).evaluate(asStatement(root),scope).value}catch(error){throw error instanceof UserError?
error:new TemplateError(`Cannot fill this Jinja template: ${messageOf(error)}.`,1)}}}}function withIncludes(source,path,files){let programs=new Map;function include(name){
let file=files.findUpward(posix.dirname(path),name);if(programs.has(file)&&!programs.get(file))throw new TemplateError(`${name} includes itself.`,1);let known=programs.
get(file);if(known)return known;programs.set(file,void 0);try{let program=parseJinja(files.text(file),include);return programs.set(file,program),program}catch(error){
throw error instanceof TemplateError?new UserError(error.message,{file:files.locate(file),line:error.line}):error}}return parseJinja(source,include)}var PythonInterpreter=class extends Interpreter{#missing;#checkDeadline=startDeadline();constructor(missing){
super(),this.#missing=missing}evaluate(statement,scope){if(!statement)return super.evaluate(statement,scope);this.#checkDeadline();let node=statement,result=this.#evaluateOwn(
node,scope)??super.evaluate(statement,scope);if((node.type==="Identifier"||node.type==="MemberExpression")&&result.type==="UndefinedValue"&&!node.isTested)throw this.#missing(
pathOf(node));return refuseIfTooLong(lengthOf(result)),result}#evaluateOwn(node,scope){let part=key=>this.evaluate(node[key],scope);switch(node.type){case"Evalu\
ated":return node.value;case"Output":return wrap(printed2(part("value")));case"Include":return this.evaluate(node.root,new Environment(scope));case"FilterExpres\
sion":return this.#filter(node,part("operand"),scope);case"CallExpression":{let{object,property}=node.callee,method=TEXT_METHODS.get(property?.value),text=method&&
this.evaluate(asStatement(object),scope);return text?.type==="StringValue"?this.#apply(method,text,node.args,scope):void 0}case"BinaryExpression":{let operator=node.
operator.value,own=OPERATORS.get(operator);if(operator==="~")return wrap(printed2(part("left"))+printed2(part("right")));if(!own)return;let[left,right]=[part("l\
eft"),part("right")],result=own(unwrap(left),unwrap(right));return result!==void 0?wrap(result):super.evaluate({...node,left:evaluated(left),right:evaluated(right)},
scope)}default:return}}#filter(node,operand,scope){let name=filterName(node),{args=[]}=node.filter,filter=name==="d"||name==="default"?{type:"CallExpression",callee:{
type:"Identifier",value:"default"},args}:node.filter,result=this.#apply(FILTERS.get(name),operand,args,scope);return result?result.type==="IntegerValue"&&givesFloat(
name,unwrap(operand),operand.type==="FloatValue",this.#arguments(args,scope))?super.evaluate(asStatement({type:"FloatLiteral",value:result.value}),scope):result:
super.evaluate({...node,filter,operand:evaluated(operand)},scope)}#apply(own,value,args,scope){let result=own?.(value.type==="UndefinedValue"?"":unwrap(value),this.#arguments(
args,scope));return result===void 0?void 0:wrap(result)}#arguments(args,scope){return(at,name)=>{let argument=args.find(({key})=>key&&key.value===name)?.value??
args.filter(({key})=>!key)[at];return argument&&unwrap(this.evaluate(asStatement(argument),scope))}}};function globals(){let scope=new Environment;for(let[name,
value]of Object.entries({...JINJA_CONSTANTS,range}))scope.set(name,value);return scope}function range(first,second,step=1){let[start,stop]=second===void 0?[0,first]:
[first,second],length2=Math.max(0,Math.ceil((stop-start)/step));if(!(length2<=MAX_RANGE))throw new Error(`a range is limited to ${MAX_RANGE} numbers`);return Array.
from({length:length2},(_,index)=>start+index*step)}var wrap=value=>new Environment().set("value",value),asStatement=node=>node,evaluated=value=>({type:"Evaluate\
d",value});function unwrap(whole){let size=0;function copy(part){refuseIfTooLong(size+=lengthOf(part)+1);let{value}=part;if(Array.isArray(value))return value.map(
copy);if(value instanceof Map)return Object.fromEntries([...value].map(([key,item])=>[key,copy(item)]));if(typeof value=="function")throw new Error("a function \
is printed without being called");return value??null}return copy(whole)}function printed2(value){return value.type==="UndefinedValue"?"":value.type==="TupleValu\
e"?`(${pythonText(unwrap(value)).slice(1,-1)})`:value.type==="FloatValue"&&Number.isInteger(value.value)?value.toString():pythonText(unwrap(value))}function lengthOf({
value}){return typeof value=="string"||Array.isArray(value)?value.length:0}function pathOf(node){return node.type!=="MemberExpression"?typeof node.value=="objec\
t"?"\u2026":asText(node.value??"\u2026"):`${pathOf(node.object)}.${pathOf(node.property)}`}export{jinjaTemplate};
