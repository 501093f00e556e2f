/* flex's workload: the scanner of a query language. inputs.py inserts the rules for keywords. */

%option case-insensitive noyywrap yylineno
%x COMMENT STRING

DIGITS   [0-9]+
EXPONENT e[-+]?{DIGITS}
NAME     [[:alpha:]_][[:alnum:]_$]*

%%
@KEYWORDS@
{NAME}                              return 258;
{NAME}/[ \t]*"("                    return 259;
{DIGITS}|0x[[:xdigit:]]+            return 260;
{DIGITS}"."[0-9]*{EXPONENT}?        return 261;
[0-9]{4}-[0-9]{2}-[0-9]{2}          return 262;
"<="|">="|"<>"|"||"|"::"            return 263;
"--".*|[ \t\r\n]+                   ;
"/*"                                BEGIN(COMMENT);
<COMMENT>"*/"                       BEGIN(INITIAL);
<COMMENT>[^*]+|"*"                  ;
'                                   BEGIN(STRING);
<STRING>[^'\\]+|''|\\(.|\n)         yymore();
<STRING>'                           { BEGIN(INITIAL); return 264; }
<COMMENT,STRING><<EOF>>             return -1;
.                                   return yytext[0];
%%
