import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{LIMITS,UserError,count,inMib,messageOf}from"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";var ParquetTypes=["BOOLEAN","INT32","INT64","INT96","FLOAT","DOUBLE","BYTE_ARRAY","FIXED_LEN_BYTE_ARRAY"],Encodings=["PLAIN","GROUP_VAR_INT","PLAIN_DICTIONARY",
"RLE","BIT_PACKED","DELTA_BINARY_PACKED","DELTA_LENGTH_BYTE_ARRAY","DELTA_BYTE_ARRAY","RLE_DICTIONARY","BYTE_STREAM_SPLIT","ALP"],FieldRepetitionTypes=["REQUIRE\
D","OPTIONAL","REPEATED"],ConvertedTypes=["UTF8","MAP","MAP_KEY_VALUE","LIST","ENUM","DECIMAL","DATE","TIME_MILLIS","TIME_MICROS","TIMESTAMP_MILLIS","TIMESTAMP_\
MICROS","UINT_8","UINT_16","UINT_32","UINT_64","INT_8","INT_16","INT_32","INT_64","JSON","BSON","INTERVAL"],CompressionCodecs=["UNCOMPRESSED","SNAPPY","GZIP","L\
ZO","BROTLI","LZ4","ZSTD","LZ4_RAW"],PageTypes=["DATA_PAGE","INDEX_PAGE","DICTIONARY_PAGE","DATA_PAGE_V2"],BoundaryOrders=["UNORDERED","ASCENDING","DESCENDING"],
EdgeInterpolationAlgorithms=["SPHERICAL","VINCENTY","THOMAS","ANDOYER","KARNEY"];function wkbToGeojson(reader2){let flags=getFlags(reader2);if(flags.type===1)return{type:"Point",coordinates:readPosition(reader2,flags)};if(flags.type===2)return{
type:"LineString",coordinates:readLine(reader2,flags)};if(flags.type===3)return{type:"Polygon",coordinates:readPolygon(reader2,flags)};if(flags.type===4){let points=[];
for(let i=0;i<flags.count;i++)points.push(readPosition(reader2,getFlags(reader2)));return{type:"MultiPoint",coordinates:points}}else if(flags.type===5){let lines=[];
for(let i=0;i<flags.count;i++)lines.push(readLine(reader2,getFlags(reader2)));return{type:"MultiLineString",coordinates:lines}}else if(flags.type===6){let polygons=[];
for(let i=0;i<flags.count;i++)polygons.push(readPolygon(reader2,getFlags(reader2)));return{type:"MultiPolygon",coordinates:polygons}}else if(flags.type===7){let geometries=[];
for(let i=0;i<flags.count;i++)geometries.push(wkbToGeojson(reader2));return{type:"GeometryCollection",geometries}}else throw new Error(`Unsupported geometry typ\
e: ${flags.type}`)}function getFlags(reader2){let{view}=reader2,littleEndian=view.getUint8(reader2.offset++)===1,rawType=view.getUint32(reader2.offset,littleEndian);
reader2.offset+=4;let type=rawType%1e3,flags=Math.floor(rawType/1e3),count2=0;type>1&&type<=7&&(count2=view.getUint32(reader2.offset,littleEndian),reader2.offset+=
4);let dim=2;return flags&&dim++,flags===3&&dim++,{littleEndian,type,dim,count:count2}}function readPosition(reader2,flags){let points=[];for(let i=0;i<flags.dim;i++){
let coord=reader2.view.getFloat64(reader2.offset,flags.littleEndian);reader2.offset+=8,points.push(coord)}return points}function readLine(reader2,flags){let points=[];
for(let i=0;i<flags.count;i++)points.push(readPosition(reader2,flags));return points}function readPolygon(reader2,flags){let{view}=reader2,rings=[];for(let r=0;r<
flags.count;r++){let count2=view.getUint32(reader2.offset,flags.littleEndian);reader2.offset+=4,rings.push(readLine(reader2,{...flags,count:count2}))}return rings}var decoder=new TextDecoder("utf-8",{ignoreBOM:!0}),jsonDecoder=new TextDecoder;function floorDiv(num,den){let q=num/den;return num%den<0n?q-1n:q}var DEFAULT_PARSERS={
timestampFromMilliseconds(millis){return new Date(Number(millis))},timestampFromMicroseconds(micros){return new Date(Number(floorDiv(micros,1000n)))},timestampFromNanoseconds(nanos){
return new Date(Number(floorDiv(nanos,1000000n)))},dateFromDays(days){return new Date(days*864e5)},stringFromBytes(bytes){return bytes&&decoder.decode(bytes)},jsonFromBytes(bytes){
return bytes&&JSON.parse(jsonDecoder.decode(bytes))},geometryFromBytes(bytes){return bytes&&wkbToGeojson({view:new DataView(bytes.buffer,bytes.byteOffset,bytes.
byteLength),offset:0})},geographyFromBytes(bytes){return bytes&&wkbToGeojson({view:new DataView(bytes.buffer,bytes.byteOffset,bytes.byteLength),offset:0})},uuidFromBytes(bytes){
if(!bytes)return;let hex=Array.from(bytes,b=>b.toString(16).padStart(2,"0")).join("");return hex.slice(0,8)+"-"+hex.slice(8,12)+"-"+hex.slice(12,16)+"-"+hex.slice(
16,20)+"-"+hex.slice(20,32)}};function convertWithDictionary(data,dictionary2,encoding,columnDecoder){if(dictionary2&&encoding.endsWith("_DICTIONARY")){let output=data;
data instanceof Uint8Array&&!(dictionary2 instanceof Uint8Array)&&(output=new dictionary2.constructor(data.length));for(let i=0;i<data.length;i++)output[i]=dictionary2[data[i]];
return output}else return convert(data,columnDecoder)}function convert(data,columnDecoder){let{element:element2,parsers,utf8=!0,schemaPath}=columnDecoder,{type,
converted_type:ctype,logical_type:ltype}=element2,nullable=element2.repetition_type!=="REQUIRED";if(type==="BYTE_ARRAY"&&element2.name==="inline"&&schemaPath?.at(
-2)?.element.logical_type?.type==="FILE"||schemaPath?.some(s=>s.element.logical_type?.type==="VARIANT")&&type==="BYTE_ARRAY"&&ctype!=="UTF8"&&ltype?.type!=="STR\
ING")return data;if(ctype==="DECIMAL"){let scale=element2.scale||0,factor=10**scale,arr=new Array(data.length);for(let i=0;i<arr.length;i++)data[i]instanceof Uint8Array?
arr[i]=scale>308?parseDecimal(data[i])*10**-scale:parseDecimal(data[i])/factor:arr[i]=Number(data[i])/factor;return arr}if(!ctype&&type==="INT96")return Array.from(
data).map(v=>parsers.timestampFromNanoseconds(parseInt96Nanos(v)));if(ctype==="DATE")return Array.from(data).map(v=>parsers.dateFromDays(v));if(ctype==="TIMESTA\
MP_MILLIS")return Array.from(data).map(v=>parsers.timestampFromMilliseconds(v));if(ctype==="TIMESTAMP_MICROS")return Array.from(data).map(v=>parsers.timestampFromMicroseconds(
v));if(ctype==="JSON")return data.map(v=>parsers.jsonFromBytes(v));if(ctype==="BSON")throw new Error("parquet bson not supported");if(ctype==="INTERVAL")throw new Error(
"parquet interval not supported");if(ltype?.type==="GEOMETRY")return data.map(v=>parsers.geometryFromBytes(v));if(ltype?.type==="GEOGRAPHY")return data.map(v=>parsers.
geographyFromBytes(v));if(ltype?.type==="UUID")return data.map(v=>parsers.uuidFromBytes(v));if(ctype==="UTF8"||ltype?.type==="STRING"||utf8&&type==="BYTE_ARRAY")
return data.map(v=>parsers.stringFromBytes(v));if(ctype==="UINT_64"||ltype?.type==="INTEGER"&&ltype.bitWidth===64&&!ltype.isSigned){if(data instanceof BigInt64Array)
return new BigUint64Array(data.buffer,data.byteOffset,data.length);let arr=nullable?new Array(data.length):new BigUint64Array(data.length);for(let i=0;i<arr.length;i++)
arr[i]=data[i];return arr}if(ctype==="UINT_32"||ltype?.type==="INTEGER"&&ltype.bitWidth===32&&!ltype.isSigned){if(data instanceof Int32Array)return new Uint32Array(
data.buffer,data.byteOffset,data.length);let arr=nullable?new Array(data.length):new Uint32Array(data.length);for(let i=0;i<arr.length;i++)arr[i]=data[i]<0?4294967296+
data[i]:data[i];return arr}if(ltype?.type==="FLOAT16")return Array.from(data).map(parseFloat16);if(ltype?.type==="TIMESTAMP"){let{unit}=ltype,parser=parsers.timestampFromMilliseconds;
unit==="MICROS"&&(parser=parsers.timestampFromMicroseconds),unit==="NANOS"&&(parser=parsers.timestampFromNanoseconds);let arr=new Array(data.length);for(let i=0;i<
arr.length;i++)arr[i]=parser(data[i]);return arr}return data}function parseDecimal(bytes){if(!bytes.length)return 0;let value=0n;for(let byte of bytes)value=value*
256n+BigInt(byte);let bits2=bytes.length*8;return value>=2n**BigInt(bits2-1)&&(value-=2n**BigInt(bits2)),Number(value)}function parseInt96Nanos(value){let days=(value>>
64n)-2440588n,nano=value&0xffffffffffffffffn;return days*86400000000000n+nano}function parseFloat16(bytes){if(!bytes)return;let int16=bytes[1]<<8|bytes[0],sign=int16>>
15?-1:1,exp=int16>>10&31,frac=int16&1023;return exp===0?sign*2**-14*(frac/1024):exp===31?frac?NaN:sign*(1/0):sign*2**(exp-15)*(1+frac/1024)}function schemaTree(schema,rootIndex,path){let element2=schema[rootIndex],children=[],count2=1;if(element2.num_children)for(;children.length<element2.num_children;){
let childElement=schema[rootIndex+count2],child=schemaTree(schema,rootIndex+count2,[...path,childElement.name]);count2+=child.count,children.push(child)}return{
count:count2,element:element2,children,path}}function getSchemaPath(schema,name){return getTreePath(schemaTree(schema,0,[]),name)}function getTreePath(tree,name){
let path=[tree];for(let part of name){let child=tree.children.find(child2=>child2.element.name===part);if(!child)throw new Error(`parquet schema element not fou\
nd: ${name}`);path.push(child),tree=child}return path}function getPhysicalColumns(schemaTree2){let columns=[];function traverse(node){if(node.children.length)for(let child of node.
children)traverse(child);else columns.push(node.path.join("."))}return traverse(schemaTree2),columns}function getMaxRepetitionLevel(schemaPath){let maxLevel=0;for(let{
element:element2}of schemaPath)element2.repetition_type==="REPEATED"&&maxLevel++;return maxLevel}function getMaxDefinitionLevel(schemaPath){let maxLevel=0;for(let{
element:element2}of schemaPath.slice(1))element2.repetition_type!=="REQUIRED"&&maxLevel++;return maxLevel}function isListLike(schema){if(!schema||schema.element.
converted_type!=="LIST"||schema.children.length>1)return!1;let firstChild=schema.children[0];return!(firstChild.children.length>1||firstChild.element.repetition_type!==
"REPEATED")}function isMapLike(schema){if(!schema||schema.element.converted_type!=="MAP"||schema.children.length>1)return!1;let firstChild=schema.children[0];return!(firstChild.
children.length!==2||firstChild.element.repetition_type!=="REPEATED"||firstChild.children.find(child=>child.element.name==="key")?.element.repetition_type==="RE\
PEATED"||firstChild.children.find(child=>child.element.name==="value")?.element.repetition_type==="REPEATED")}function isFlatColumn(schemaPath){if(schemaPath.length!==
2)return!1;let[,column]=schemaPath;return!(column.element.repetition_type==="REPEATED"||column.children.length)}var FIELD_NAMES=[];for(let i=0;i<32;i++)FIELD_NAMES.push(`field_${i}`);function deserializeTCompactProtocol(reader2){let value={},fid=0;for(;;){if(reader2.offset>=
reader2.view.byteLength)throw new Error("thrift struct ended without STOP");let byte=reader2.view.getUint8(reader2.offset++),type=byte&15;if(type===0)break;let delta=byte>>
4;fid=delta?fid+delta:readZigZag(reader2),value[FIELD_NAMES[fid]??`field_${fid}`]=readElement(reader2,type)}return value}function readElement(reader2,type){switch(type){case 1:
return!0;case 2:return!1;case 3:return reader2.view.getInt8(reader2.offset++);case 4:case 5:return readZigZag(reader2);case 6:return readZigZagBigInt(reader2);case 7:{
let value=reader2.view.getFloat64(reader2.offset,!0);return reader2.offset+=8,value}case 8:{let stringLength=readVarInt(reader2);if(reader2.offset+stringLength>
reader2.view.byteLength)throw new Error(`thrift binary length ${stringLength} exceeds remaining ${reader2.view.byteLength-reader2.offset} bytes`);let strBytes=new Uint8Array(
reader2.view.buffer,reader2.view.byteOffset+reader2.offset,stringLength);return reader2.offset+=stringLength,strBytes}case 9:{let byte=reader2.view.getUint8(reader2.
offset++),elemType=byte&15,listSize=byte>>4;listSize===15&&(listSize=readVarInt(reader2));let boolType=elemType===1||elemType===2,values=new Array(listSize);for(let i=0;i<
listSize;i++)values[i]=boolType?readElement(reader2,3)===1:readElement(reader2,elemType);return values}case 12:return deserializeTCompactProtocol(reader2);default:
throw new Error(`thrift unhandled type: ${type}`)}}function readVarInt(reader2){let result=0,shift=0;for(;;){let byte=reader2.view.getUint8(reader2.offset++);if(result|=
(byte&127)<<shift,!(byte&128))return result;shift+=7}}function readZigZag(reader2){let zigzag=readVarInt(reader2);return zigzag>>>1^-(zigzag&1)}function readZigZagBigInt(reader2){
let{view}=reader2,result=0,shift=0;for(;shift<28;){let byte=view.getUint8(reader2.offset++);if(result|=(byte&127)<<shift,!(byte&128))return BigInt(result>>>1^-(result&
1));shift+=7}let zigzag=BigInt(result),bigShift=28n;for(;;){let byte=view.getUint8(reader2.offset++);if(zigzag|=BigInt(byte&127)<<bigShift,!(byte&128))break;bigShift+=
7n}return zigzag>>1n^-(zigzag&1n)}function markGeoColumns(schema,key_value_metadata){let columns=new Map,geo=key_value_metadata?.find(({key})=>key==="geo")?.value,decodedColumns=(geo&&JSON.parse(
geo)?.columns)??{};for(let[name,column]of Object.entries(decodedColumns)){if(column.encoding!=="WKB")continue;let type=column.edges==="spherical"?"GEOGRAPHY":"G\
EOMETRY",id=column.crs?.id??column.crs?.ids?.[0],crs=id?`${id.authority}:${id.code.toString()}`:void 0;columns.set(name,{type,crs})}for(let i=1;i<schema.length;i++){
let{logical_type,name,num_children,type}=schema[i];if(num_children){i+=num_children;continue}type==="BYTE_ARRAY"&&!logical_type&&(schema[i].logical_type=columns.
get(name))}}var defaultInitialFetchSize=1<<19,decoder2=new TextDecoder("utf-8",{ignoreBOM:!0});function decode(value){return value&&decoder2.decode(value)}async function parquetMetadataAsync(asyncBuffer,{
parsers,initialFetchSize=defaultInitialFetchSize,geoparquet=!0}={}){if(!asyncBuffer||!(asyncBuffer.byteLength>=0))throw new Error("parquet expected AsyncBuffer");
let footerOffset=Math.max(0,asyncBuffer.byteLength-initialFetchSize),footerBuffer=await asyncBuffer.slice(footerOffset,asyncBuffer.byteLength),footerView=new DataView(
footerBuffer);if(footerView.getUint32(footerBuffer.byteLength-4,!0)!==827474256)throw new Error("parquet file invalid (footer != PAR1)");let metadataLength=footerView.
getUint32(footerBuffer.byteLength-8,!0);if(metadataLength>asyncBuffer.byteLength-8)throw new Error(`parquet metadata length ${metadataLength} exceeds available \
buffer ${asyncBuffer.byteLength-8}`);if(metadataLength+8>initialFetchSize){let metadataOffset=asyncBuffer.byteLength-metadataLength-8,metadataBuffer=await asyncBuffer.
slice(metadataOffset,footerOffset),combinedBuffer=new ArrayBuffer(metadataLength+8),combinedView=new Uint8Array(combinedBuffer);return combinedView.set(new Uint8Array(
metadataBuffer)),combinedView.set(new Uint8Array(footerBuffer),footerOffset-metadataOffset),parquetMetadata(combinedBuffer,{parsers,geoparquet})}else return parquetMetadata(
footerBuffer,{parsers,geoparquet})}function parquetMetadata(arrayBuffer,{parsers,geoparquet=!0}={}){let view;if(arrayBuffer instanceof ArrayBuffer)view=new DataView(
arrayBuffer);else if(arrayBuffer instanceof Uint8Array)view=new DataView(arrayBuffer.buffer,arrayBuffer.byteOffset,arrayBuffer.byteLength);else throw new Error(
"parquet expected ArrayBuffer or Uint8Array");let allParsers={...DEFAULT_PARSERS,...parsers};if(view.byteLength<8)throw new Error("parquet file is too short");if(view.
getUint32(view.byteLength-4,!0)!==827474256)throw new Error("parquet file invalid (footer != PAR1)");let metadataLengthOffset=view.byteLength-8,metadataLength=view.
getUint32(metadataLengthOffset,!0);if(metadataLength>view.byteLength-8)throw new Error(`parquet metadata length ${metadataLength} exceeds available buffer ${view.
byteLength-8}`);let metadataOffset=metadataLengthOffset-metadataLength,metadata=deserializeTCompactProtocol({view,offset:metadataOffset}),version=metadata.field_1,
schema=metadata.field_2.map(field=>({type:ParquetTypes[field.field_1],type_length:field.field_2,repetition_type:FieldRepetitionTypes[field.field_3],name:decode(
field.field_4),num_children:field.field_5,converted_type:ConvertedTypes[field.field_6],scale:field.field_7,precision:field.field_8,field_id:field.field_9,logical_type:logicalType(
field.field_10)})),columnSchema=schema.filter(e=>e.type),num_rows=metadata.field_3,row_groups=metadata.field_4.map(rowGroup=>({columns:rowGroup.field_1.map((column,columnIndex)=>({
file_path:decode(column.field_1),file_offset:column.field_2,meta_data:column.field_3&&{type:ParquetTypes[column.field_3.field_1],encodings:column.field_3.field_2?.
map(e=>Encodings[e]),path_in_schema:column.field_3.field_3.map(decode),codec:CompressionCodecs[column.field_3.field_4],num_values:column.field_3.field_5,total_uncompressed_size:column.
field_3.field_6,total_compressed_size:column.field_3.field_7,key_value_metadata:column.field_3.field_8?.map(kv=>({key:decode(kv.field_1),value:decode(kv.field_2)})),
data_page_offset:column.field_3.field_9,index_page_offset:column.field_3.field_10,dictionary_page_offset:column.field_3.field_11,statistics:convertStats(column.
field_3.field_12,columnSchema[columnIndex],allParsers),encoding_stats:column.field_3.field_13?.map(encodingStat=>({page_type:PageTypes[encodingStat.field_1],encoding:Encodings[encodingStat.
field_2],count:encodingStat.field_3})),bloom_filter_offset:column.field_3.field_14,bloom_filter_length:column.field_3.field_15,size_statistics:column.field_3.field_16&&
{unencoded_byte_array_data_bytes:column.field_3.field_16.field_1,repetition_level_histogram:column.field_3.field_16.field_2,definition_level_histogram:column.field_3.
field_16.field_3},geospatial_statistics:column.field_3.field_17&&{bbox:column.field_3.field_17.field_1&&{xmin:column.field_3.field_17.field_1.field_1,xmax:column.
field_3.field_17.field_1.field_2,ymin:column.field_3.field_17.field_1.field_3,ymax:column.field_3.field_17.field_1.field_4,zmin:column.field_3.field_17.field_1.
field_5,zmax:column.field_3.field_17.field_1.field_6,mmin:column.field_3.field_17.field_1.field_7,mmax:column.field_3.field_17.field_1.field_8},geospatial_types:column.
field_3.field_17.field_2}},offset_index_offset:column.field_4,offset_index_length:column.field_5,column_index_offset:column.field_6,column_index_length:column.field_7,
crypto_metadata:column.field_8,encrypted_column_metadata:column.field_9})),total_byte_size:rowGroup.field_2,num_rows:rowGroup.field_3,sorting_columns:rowGroup.field_4?.
map(sortingColumn=>({column_idx:sortingColumn.field_1,descending:sortingColumn.field_2,nulls_first:sortingColumn.field_3})),file_offset:rowGroup.field_5,total_compressed_size:rowGroup.
field_6,ordinal:rowGroup.field_7})),key_value_metadata=metadata.field_5?.map(kv=>({key:decode(kv.field_1),value:decode(kv.field_2)})),created_by=decode(metadata.
field_6);return geoparquet&&markGeoColumns(schema,key_value_metadata),{version,schema,num_rows,row_groups,key_value_metadata,created_by,metadata_length:metadataLength}}
function parquetSchema({schema}){return getSchemaPath(schema,[])[0]}function logicalType(logicalType2){return logicalType2?.field_1?{type:"STRING"}:logicalType2?.
field_2?{type:"MAP"}:logicalType2?.field_3?{type:"LIST"}:logicalType2?.field_4?{type:"ENUM"}:logicalType2?.field_5?{type:"DECIMAL",scale:logicalType2.field_5.field_1,
precision:logicalType2.field_5.field_2}:logicalType2?.field_6?{type:"DATE"}:logicalType2?.field_7?{type:"TIME",isAdjustedToUTC:logicalType2.field_7.field_1,unit:timeUnit(
logicalType2.field_7.field_2)}:logicalType2?.field_8?{type:"TIMESTAMP",isAdjustedToUTC:logicalType2.field_8.field_1,unit:timeUnit(logicalType2.field_8.field_2)}:
logicalType2?.field_10?{type:"INTEGER",bitWidth:logicalType2.field_10.field_1,isSigned:logicalType2.field_10.field_2}:logicalType2?.field_11?{type:"NULL"}:logicalType2?.
field_12?{type:"JSON"}:logicalType2?.field_13?{type:"BSON"}:logicalType2?.field_14?{type:"UUID"}:logicalType2?.field_15?{type:"FLOAT16"}:logicalType2?.field_16?
{type:"VARIANT",specification_version:logicalType2.field_16.field_1}:logicalType2?.field_17?{type:"GEOMETRY",crs:decode(logicalType2.field_17.field_1)}:logicalType2?.
field_18?{type:"GEOGRAPHY",crs:decode(logicalType2.field_18.field_1),algorithm:EdgeInterpolationAlgorithms[logicalType2.field_18.field_2]}:logicalType2?.field_19?
{type:"FILE"}:logicalType2}function timeUnit(unit){if(unit.field_1)return"MILLIS";if(unit.field_2)return"MICROS";if(unit.field_3)return"NANOS";throw new Error("\
parquet time unit required")}function convertStats(stats,schema,parsers){return stats&&{max:convertMetadata(stats.field_1,schema,parsers),min:convertMetadata(stats.
field_2,schema,parsers),null_count:stats.field_3,distinct_count:stats.field_4,max_value:convertMetadata(stats.field_5,schema,parsers),min_value:convertMetadata(
stats.field_6,schema,parsers),is_max_value_exact:stats.field_7,is_min_value_exact:stats.field_8}}function convertMetadata(value,schema,parsers){let{type,converted_type,
logical_type}=schema;if(value===void 0)return value;if(type==="BOOLEAN")return value[0]===1;if(type==="BYTE_ARRAY")return parsers.stringFromBytes(value);let view=new DataView(
value.buffer,value.byteOffset,value.byteLength);if(type==="FLOAT"&&view.byteLength===4)return view.getFloat32(0,!0);if(type==="DOUBLE"&&view.byteLength===8)return view.
getFloat64(0,!0);if(type==="INT32"&&converted_type==="DECIMAL"&&view.byteLength===4)return view.getInt32(0,!0)/10**(schema.scale||0);if(type==="INT64"&&converted_type===
"DECIMAL"&&view.byteLength===8)return Number(view.getBigInt64(0,!0))/10**(schema.scale||0);if(type==="INT32"&&converted_type==="DATE")return parsers.dateFromDays(
view.getInt32(0,!0));if(type==="INT64"&&converted_type==="TIMESTAMP_MILLIS")return parsers.timestampFromMilliseconds(view.getBigInt64(0,!0));if(type==="INT64"&&
converted_type==="TIMESTAMP_MICROS")return parsers.timestampFromMicroseconds(view.getBigInt64(0,!0));if(type==="INT64"&&logical_type?.type==="TIMESTAMP"&&logical_type?.
unit==="NANOS")return parsers.timestampFromNanoseconds(view.getBigInt64(0,!0));if(type==="INT64"&&logical_type?.type==="TIMESTAMP"&&logical_type?.unit==="MICROS")
return parsers.timestampFromMicroseconds(view.getBigInt64(0,!0));if(type==="INT64"&&logical_type?.type==="TIMESTAMP")return parsers.timestampFromMilliseconds(view.
getBigInt64(0,!0));let unsigned=converted_type?.startsWith("UINT_")||logical_type?.type==="INTEGER"&&!logical_type.isSigned;if(type==="INT32"&&unsigned&&view.byteLength===
4)return view.getUint32(0,!0);if(type==="INT64"&&unsigned&&view.byteLength===8)return view.getBigUint64(0,!0);if(type==="INT32"&&view.byteLength===4)return view.
getInt32(0,!0);if(type==="INT64"&&view.byteLength===8)return view.getBigInt64(0,!0);if(converted_type==="DECIMAL"){let scale=schema.scale||0;return scale>308?parseDecimal(
value)*10**-scale:parseDecimal(value)/10**scale}return logical_type?.type==="FLOAT16"?parseFloat16(value):logical_type?.type==="UUID"?parsers.uuidFromBytes(value):
value}function readColumnIndex(reader2,schema,parsers=void 0){let allParsers={...DEFAULT_PARSERS,...parsers},thrift=deserializeTCompactProtocol(reader2);return{null_pages:thrift.
field_1,min_values:thrift.field_2.map(m=>convertMetadata(m,schema,allParsers)),max_values:thrift.field_3.map(m=>convertMetadata(m,schema,allParsers)),boundary_order:BoundaryOrders[thrift.
field_4],null_counts:thrift.field_5,repetition_level_histograms:thrift.field_6,definition_level_histograms:thrift.field_7}}function readOffsetIndex(reader2){let thrift=deserializeTCompactProtocol(
reader2);return{page_locations:thrift.field_1.map(loc=>({offset:loc.field_1,compressed_page_size:loc.field_2,first_row_index:loc.field_3})),unencoded_byte_array_data_bytes:thrift.
field_2}}var MASK=0xffffffffffffffffn,PRIME1=0x9e3779b185ebca87n,PRIME2=0xc2b2ae3d27d4eb4fn,PRIME3=0x165667b19e3779f9n,PRIME4=0x85ebca77c2b2ae63n,PRIME5=0x27d4eb2f165667c5n;
function rotl64(x,r){return(x<<r|x>>64n-r)&MASK}function round(acc,val){return acc=acc+val*PRIME2&MASK,acc=rotl64(acc,31n),acc*PRIME1&MASK}function mergeRound(acc,val){
return acc^=round(0n,val),acc*PRIME1+PRIME4&MASK}function xxhash64(input,seed=0n){let view=new DataView(input.buffer,input.byteOffset,input.byteLength),len=input.
byteLength,offset=0,h64;if(len>=32){let v1=seed+PRIME1+PRIME2&MASK,v2=seed+PRIME2&MASK,v3=seed,v4=seed-PRIME1&MASK;for(;offset+32<=len;)v1=round(v1,view.getBigUint64(
offset,!0)),offset+=8,v2=round(v2,view.getBigUint64(offset,!0)),offset+=8,v3=round(v3,view.getBigUint64(offset,!0)),offset+=8,v4=round(v4,view.getBigUint64(offset,
!0)),offset+=8;h64=rotl64(v1,1n)+rotl64(v2,7n)+rotl64(v3,12n)+rotl64(v4,18n)&MASK,h64=mergeRound(h64,v1),h64=mergeRound(h64,v2),h64=mergeRound(h64,v3),h64=mergeRound(
h64,v4)}else h64=seed+PRIME5&MASK;for(h64=h64+BigInt(len)&MASK;offset+8<=len;)h64^=round(0n,view.getBigUint64(offset,!0)),h64=rotl64(h64,27n)*PRIME1+PRIME4&MASK,
offset+=8;for(offset+4<=len&&(h64^=BigInt(view.getUint32(offset,!0))*PRIME1&MASK,h64=rotl64(h64,23n)*PRIME2+PRIME3&MASK,offset+=4);offset<len;)h64^=BigInt(view.
getUint8(offset))*PRIME5&MASK,h64=rotl64(h64,11n)*PRIME1&MASK,offset+=1;return h64^=h64>>33n,h64=h64*PRIME2&MASK,h64^=h64>>29n,h64=h64*PRIME3&MASK,h64^=h64>>32n,
h64}var textEncoder=new TextEncoder,SALT=new Uint32Array([1203114875,1150766481,2284105051,2729912477,1884591559,770785867,2667333959,1550580529]);function blockIndex(hash,numBlocks){
return Number((hash>>32n)*BigInt(numBlocks)>>32n)}function blockMask(hash){let m=new Uint32Array(8),low=Number(hash&0xffffffffn)|0;for(let i=0;i<8;i++)m[i]=1<<(Math.
imul(low,SALT[i])>>>27);return m}function sbbfContains(blocks,hash){let offset=blockIndex(hash,blocks.length>>3)<<3,m=blockMask(hash);for(let i=0;i<8;i++)if((blocks[offset+i]&m[i])===0)return!1;
return!0}function readBloomFilter(reader2){let header=deserializeTCompactProtocol(reader2),numBytes=header.field_1;if(typeof numBytes!="number"||numBytes<=0||numBytes%
32!==0||!header.field_2?.field_1||!header.field_3?.field_1||!header.field_4?.field_1)return;let{view,offset}=reader2;if(offset+numBytes>view.byteLength)throw new Error(
`parquet bloom filter truncated: need ${numBytes} bytes, have ${view.byteLength-offset}`);let blocks=new Uint32Array(numBytes>>2);for(let i=0;i<blocks.length;i++)
blocks[i]=view.getUint32(offset+i*4,!0);return reader2.offset=offset+numBytes,{numBytes,blocks}}function hashParquetValue(value,element2){if(value==null)return;
let{type,converted_type,logical_type}=element2;if(type==="BOOLEAN")return typeof value!="boolean"?void 0:xxhash64(new Uint8Array([value?1:0]));if(type==="FLOAT"){
if(typeof value!="number")return;let buf=new ArrayBuffer(4);return new DataView(buf).setFloat32(0,value,!0),xxhash64(new Uint8Array(buf))}if(type==="DOUBLE"){if(typeof value!=
"number")return;let buf=new ArrayBuffer(8);return new DataView(buf).setFloat64(0,value,!0),xxhash64(new Uint8Array(buf))}if(type==="INT32"){if(converted_type===
"DATE"||converted_type==="DECIMAL"||converted_type==="TIME_MILLIS"||logical_type?.type==="DATE"||logical_type?.type==="TIME"||logical_type?.type==="DECIMAL"||typeof value!=
"number"||!Number.isInteger(value))return;let buf=new ArrayBuffer(4);return new DataView(buf).setInt32(0,value|0,!0),xxhash64(new Uint8Array(buf))}if(type==="IN\
T64"){if(converted_type==="TIMESTAMP_MILLIS"||converted_type==="TIMESTAMP_MICROS"||converted_type==="TIME_MICROS"||converted_type==="DECIMAL"||logical_type?.type===
"TIMESTAMP"||logical_type?.type==="TIME"||logical_type?.type==="DECIMAL")return;let bigValue;if(typeof value=="bigint")bigValue=value;else if(typeof value=="num\
ber"&&Number.isSafeInteger(value))bigValue=BigInt(value);else return;let buf=new ArrayBuffer(8);return new DataView(buf).setBigUint64(0,BigInt.asUintN(64,bigValue),
!0),xxhash64(new Uint8Array(buf))}if(type==="BYTE_ARRAY")return converted_type==="JSON"||converted_type==="BSON"||converted_type==="DECIMAL"||logical_type?.type===
"JSON"||logical_type?.type==="BSON"||logical_type?.type==="VARIANT"||logical_type?.type==="GEOMETRY"||logical_type?.type==="GEOGRAPHY"?void 0:typeof value=="str\
ing"?xxhash64(textEncoder.encode(value)):value instanceof Uint8Array?xxhash64(value):void 0;if(type==="FIXED_LEN_BYTE_ARRAY")return converted_type==="DECIMAL"||
converted_type==="INTERVAL"||logical_type?.type==="DECIMAL"||logical_type?.type==="UUID"||logical_type?.type==="FLOAT16"||logical_type?.type==="GEOMETRY"||logical_type?.
type==="GEOGRAPHY"?void 0:value instanceof Uint8Array?xxhash64(value):void 0}function bloomEligibleColumns(filter){let out=new Set;return walkBloomEligible(filter,
out),out}function walkBloomEligible(filter,out){if(filter){if("$and"in filter&&Array.isArray(filter.$and)){for(let sub of filter.$and)walkBloomEligible(sub,out);
return}if("$or"in filter&&Array.isArray(filter.$or)){for(let sub of filter.$or)walkBloomEligible(sub,out);return}if(!("$nor"in filter))for(let[field,condition]of Object.
entries(filter))field.startsWith("$")||(typeof condition=="object"&&condition!==null&&!Array.isArray(condition)?("$eq"in condition||"$in"in condition)&&out.add(
field):out.add(field))}}function concat(aaa,bbb){for(let i=0;i<bbb.length;i+=1e4)aaa.push(...bbb.slice(i,i+1e4))}function equals(a,b,strict=!0){if(strict?a===b:a==b)return!0;if(!a||!b||
typeof a!="object"||typeof b!="object")return!1;if(a instanceof Uint8Array&&b instanceof Uint8Array){if(a.length!==b.length)return!1;for(let i=0;i<a.length;i++)
if(a[i]!==b[i])return!1;return!0}if(a instanceof Date||b instanceof Date)return a instanceof Date&&b instanceof Date&&a.getTime()===b.getTime();if(Array.isArray(
a)&&Array.isArray(b)){if(a.length!==b.length)return!1;for(let i=0;i<a.length;i++)if(!equals(a[i],b[i],strict))return!1;return!0}let aKeys=Object.keys(a);if(aKeys.
length!==Object.keys(b).length)return!1;for(let k of aKeys)if(!equals(a[k],b[k],strict))return!1;return!0}function flatten(chunks){if(!chunks)return[];if(chunks.length===1)return chunks[0];let output=[];for(let chunk of chunks)concat(output,chunk);return output}var encoder=new TextEncoder;function pathsNeededForFilter(filter){if(!filter)return[];let paths=[];return"$and"in filter&&Array.isArray(filter.$and)?paths.push(
...filter.$and.flatMap(pathsNeededForFilter)):"$or"in filter&&Array.isArray(filter.$or)?paths.push(...filter.$or.flatMap(pathsNeededForFilter)):"$nor"in filter&&
Array.isArray(filter.$nor)?paths.push(...filter.$nor.flatMap(pathsNeededForFilter)):paths.push(...Object.keys(filter)),[...new Set(paths)]}function columnsNeededForFilter(filter){
return[...new Set(pathsNeededForFilter(filter).map(path=>path.split(".")[0]))]}function matchFilter(record,filter,strict=!0){return"$and"in filter&&Array.isArray(
filter.$and)?filter.$and.every(subQuery=>matchFilter(record,subQuery,strict)):"$or"in filter&&Array.isArray(filter.$or)?filter.$or.some(subQuery=>matchFilter(record,
subQuery,strict)):"$nor"in filter&&Array.isArray(filter.$nor)?!filter.$nor.some(subQuery=>matchFilter(record,subQuery,strict)):Object.entries(filter).every(([field,
condition])=>{let value=resolve(record,field);return typeof condition!="object"||condition===null||Array.isArray(condition)?equals(value,condition,strict):Object.
entries(condition||{}).every(([operator,target])=>operator==="$gt"?value!=null&&value>target:operator==="$gte"?value!=null&&value>=target:operator==="$lt"?value!=
null&&value<target:operator==="$lte"?value!=null&&value<=target:operator==="$eq"?equals(value,target,strict):operator==="$ne"?!equals(value,target,strict):operator===
"$in"?Array.isArray(target)&&matchesIn(value,target,strict):operator==="$nin"?Array.isArray(target)&&!matchesIn(value,target,strict):operator==="$not"?!matchFilter(
{value},{value:target},strict):!0)})}function matchesIn(value,targets,strict){return targets.some(target=>equals(value,target,strict)||Array.isArray(value)&&value.
some(element2=>equals(element2,target,strict)))}function canSkipRowGroup({rowGroup,physicalColumns,filter,strict=!0,bloomFilters,schemaElements}){if(!filter)return!1;
if("$and"in filter&&Array.isArray(filter.$and))return filter.$and.some(subFilter=>canSkipRowGroup({rowGroup,physicalColumns,filter:subFilter,strict,bloomFilters,
schemaElements}));if("$or"in filter&&Array.isArray(filter.$or))return filter.$or.every(subFilter=>canSkipRowGroup({rowGroup,physicalColumns,filter:subFilter,strict,
bloomFilters,schemaElements}));if("$nor"in filter&&Array.isArray(filter.$nor))return!1;for(let[field,condition]of Object.entries(filter)){let columnIndex=physicalColumns.
indexOf(field);if(columnIndex===-1)continue;let stats=rowGroup.columns[columnIndex].meta_data?.statistics,{min,max,min_value,max_value,null_count:nullCount}=stats||
{},minVal=min_value!==void 0?min_value:min,maxVal=max_value!==void 0?max_value:max,haveStats=minVal!==void 0&&maxVal!==void 0,bloom=bloomFilters?.[field],element2=schemaElements?.[field],
matchingNulls=matchFilter({value:null},{value:condition},strict)&&(nullCount===void 0||nullCount>0);if(haveStats&&!matchingNulls&&canSkipStats(condition,minVal,
maxVal,strict,element2))return!0;for(let[operator,target]of Object.entries(condition||{}))if(bloom&&element2&&(operator==="$eq"&&bloomExcludes(bloom,element2,target)||
operator==="$in"&&Array.isArray(target)&&target.length>0&&target.every(value=>bloomExcludes(bloom,element2,value))))return!0}return!1}function bloomExcludes(bloom,element2,value){
let hash=hashParquetValue(value,element2);if(hash===void 0||sbbfContains(bloom.blocks,hash))return!1;if(value===0&&(element2.type==="FLOAT"||element2.type==="DO\
UBLE")){let otherHash=hashParquetValue(Object.is(value,-0)?0:-0,element2);return otherHash!==void 0&&!sbbfContains(bloom.blocks,otherHash)}return!0}function canSkipStats(condition,minVal,maxVal,strict,element2){
if(minVal===void 0||maxVal===void 0)return!1;let mayContainNaN=element2?.type==="FLOAT"||element2?.type==="DOUBLE"||element2?.logical_type?.type==="FLOAT16";for(let[
operator,target]of Object.entries(condition||{})){let minComparison=compareParquetValues(minVal,target,strict,element2),maxComparison=compareParquetValues(maxVal,
target,strict,element2),relationalBoundsAreSafe=!(minVal instanceof Uint8Array||maxVal instanceof Uint8Array)&&(element2?.type!=="BYTE_ARRAY"||typeof target=="s\
tring"&&[...target].every(character=>character.charCodeAt(0)<=127));if(operator==="$gt"&&relationalBoundsAreSafe&&maxComparison!==void 0&&maxComparison<=0||operator===
"$gte"&&relationalBoundsAreSafe&&maxComparison!==void 0&&maxComparison<0||operator==="$lt"&&relationalBoundsAreSafe&&minComparison!==void 0&&minComparison>=0||operator===
"$lte"&&relationalBoundsAreSafe&&minComparison!==void 0&&minComparison>0)return!0;if(operator==="$eq"){let targetMinComparison=compareParquetValues(target,minVal,
strict,element2),targetMaxComparison=compareParquetValues(target,maxVal,strict,element2);if(targetMinComparison!==void 0&&targetMinComparison<0||targetMaxComparison!==
void 0&&targetMaxComparison>0)return!0}if(operator==="$ne"&&!mayContainNaN&&equals(minVal,maxVal,strict)&&equals(minVal,target,strict)||operator==="$in"&&Array.
isArray(target)&&target.every(value=>{let valueMinComparison=compareParquetValues(value,minVal,strict,element2),valueMaxComparison=compareParquetValues(value,maxVal,
strict,element2);return valueMinComparison!==void 0&&valueMinComparison<0||valueMaxComparison!==void 0&&valueMaxComparison>0})||operator==="$nin"&&!mayContainNaN&&
Array.isArray(target)&&equals(minVal,maxVal,strict)&&target.some(value=>equals(minVal,value,strict)))return!0}return!1}function compareParquetValues(a,b,strict,element2){
if(element2?.type==="BYTE_ARRAY")return typeof a!="string"||typeof b!="string"?void 0:compareBytes(encoder.encode(a),encoder.encode(b));if(a instanceof Uint8Array||
b instanceof Uint8Array)return!(a instanceof Uint8Array)||!(b instanceof Uint8Array)?void 0:compareBytes(a,b);if(a<b)return-1;if(a>b)return 1;if(equals(a,b,strict))
return 0}function compareBytes(a,b){let length=Math.min(a.length,b.length);for(let i=0;i<length;i++){if(a[i]<b[i])return-1;if(a[i]>b[i])return 1}return a.length<
b.length?-1:a.length>b.length?1:0}function matchesNull(condition,strict){return matchFilter({value:null},{value:condition},strict)}function filterPageRanges(filter,columnPages,groupRows,strict=!0){
if(!filter)return;if("$and"in filter&&Array.isArray(filter.$and)){let ranges;for(let subFilter of filter.$and)ranges=intersectRanges(ranges,filterPageRanges(subFilter,
columnPages,groupRows,strict));return ranges}if("$or"in filter&&Array.isArray(filter.$or)){let ranges=[];for(let subFilter of filter.$or){let subRanges=filterPageRanges(
subFilter,columnPages,groupRows,strict);if(!subRanges)return;ranges=unionRanges(ranges,subRanges)}return ranges}if("$nor"in filter&&Array.isArray(filter.$nor))return;
let result;for(let[field,condition]of Object.entries(filter)){let pages=columnPages[field];if(!pages)continue;let nullCanMatch=matchesNull(condition,strict),keep=[];
for(let i=0;i<pages.pageStarts.length;i++){let start=pages.pageStarts[i],end=i+1<pages.pageStarts.length?pages.pageStarts[i+1]:groupRows,nullCount=pages.nullCounts?.[i],
matchingNulls=nullCanMatch&&(nullCount===void 0||nullCount>0);if(!(!pages.nullPages[i]&&!matchingNulls&&canSkipStats(condition,pages.minValues[i],pages.maxValues[i],
strict,pages.element))){let last=keep[keep.length-1];last&&last[1]===start?last[1]=end:keep.push([start,end])}}result=intersectRanges(result,keep)}return result}
function intersectRanges(a,b){if(!a)return b;if(!b)return a;let out=[],i=0,j=0;for(;i<a.length&&j<b.length;){let start=Math.max(a[i][0],b[j][0]),end=Math.min(a[i][1],
b[j][1]);start<end&&out.push([start,end]),a[i][1]<b[j][1]?i++:j++}return out}function unionRanges(a,b){let out=[],i=0,j=0;for(;i<a.length||j<b.length;){let next=j>=
b.length||i<a.length&&a[i][0]<=b[j][0]?a[i++]:b[j++],last=out[out.length-1];last&&next[0]<=last[1]?last[1]=Math.max(last[1],next[1]):out.push([next[0],next[1]])}
return out}function resolve(record,path){let value=record;for(let part of path.split("."))value=value?.[part];return value}var runLimit=1<<21,columnGapLimit=8192;function parquetPlan(options){let{metadata,rowStart=0,columns,useOffsetIndex=!1}=options;if(!metadata)throw new Error("pa\
rquetPlan requires metadata");let groups=[],fetches=[],indexes=[],schemaTree2=parquetSchema(metadata),scanPlan=parquetPlanGroups(options);for(let group of scanPlan.
groups){let groupPlan=parquetPlanGroup({...group,schemaTree:schemaTree2,columns,useOffsetIndex});groups.push(...groupPlan.groups),fetches.push(...groupPlan.fetches),
indexes.push(...groupPlan.indexes)}return fetches.push(...coalesceByteRanges(indexes,0,runLimit)),{metadata,rowStart,rowEnd:scanPlan.rowEnd,columns,fetches,groups}}
function parquetPlanGroups({metadata,rowStart=0,rowEnd=1/0,columns,filter,filterStrict=!0,bloomFiltersByGroup,schemaElements,pageRangesByGroup,pageLocationsByGroup}){
if(!metadata)throw new Error("parquetPlan requires metadata");let schemaTree2=parquetSchema(metadata),physicalColumns=getPhysicalColumns(schemaTree2),elementsByPath=filter?
{...physicalSchemaElements(schemaTree2),...schemaElements}:schemaElements,groups=[],groupStart=0;for(let groupIndex=0;groupIndex<metadata.row_groups.length;groupIndex++){
let rowGroup=metadata.row_groups[groupIndex],groupRows=Number(rowGroup.num_rows),groupEnd=groupStart+groupRows;if(groupRows>0&&groupEnd>rowStart&&groupStart<rowEnd&&
!canSkipRowGroup({rowGroup,physicalColumns,filter,strict:filterStrict,bloomFilters:bloomFiltersByGroup?.[groupIndex],schemaElements:elementsByPath})){let selectStart=Math.
max(rowStart-groupStart,0),selectEnd=Math.min(rowEnd-groupStart,groupRows),pageRanges=pageRangesByGroup?.[groupIndex],pageLocations=pageLocationsByGroup?.[groupIndex],
ranges=pageRanges?pageRanges.map(([start,end])=>[Math.max(start,selectStart),Math.min(end,selectEnd)]).filter(([start,end])=>start<end):[[selectStart,selectEnd]];
ranges.length>1&&(ranges=rowGroup.columns.every(chunk=>{let columnName=chunk.meta_data?.path_in_schema[0],columnPath=chunk.meta_data?.path_in_schema.join(".");return columns&&
columnName&&!columns.includes(columnName)?!0:!!(chunk.offset_index_offset&&chunk.offset_index_length)||!!(columnPath&&pageLocations?.[columnPath])})?coalesceOverlappingPageRanges(
ranges,rowGroup,columns,pageLocations):[[ranges[0][0],ranges[ranges.length-1][1]]]),ranges.length&&groups.push({rowGroup,groupIndex,groupStart,groupRows,ranges,
pageRanges,pageLocations})}groupStart=groupEnd}return{groups,rowEnd:isFinite(rowEnd)?rowEnd:groupStart}}function parquetPlanGroup({rowGroup,schemaTree:schemaTree2,
groupStart,groupRows,ranges,columns,useOffsetIndex=!1,pageRanges,pageLocations}){let chunks=[],fetches=[],indexes=[],narrowed=ranges.length>1||ranges[0][0]>0||ranges[0][1]<
groupRows;for(let chunk of rowGroup.columns){let meta=chunk.meta_data;if(chunk.file_path)throw new Error("parquet file_path not supported");if(!meta)throw new Error(
"parquet column metadata is undefined");if(columns&&!columns.includes(meta.path_in_schema[0]))continue;let schemaPath=getTreePath(schemaTree2,meta.path_in_schema),
columnOffset=meta.dictionary_page_offset||meta.data_page_offset,startByte=Number(columnOffset),endByte=Number(columnOffset+meta.total_compressed_size),chunkPageLocations=pageLocations?.[meta.
path_in_schema.join(".")];if(chunkPageLocations&&narrowed)chunks.push({columnMetadata:meta,schemaPath,pageLocations:chunkPageLocations,range:{startByte,endByte}});else if((useOffsetIndex||
pageRanges)&&chunk.offset_index_offset&&chunk.offset_index_length&&narrowed){let startByte2=Number(chunk.offset_index_offset);chunks.push({columnMetadata:meta,schemaPath,
offsetIndex:{startByte:startByte2,endByte:startByte2+chunk.offset_index_length},range:{startByte:Number(columnOffset),endByte}})}else chunks.push({columnMetadata:meta,
schemaPath,range:{startByte,endByte}})}let columnRanges=[],run;for(let chunk of chunks)"pageLocations"in chunk||("offsetIndex"in chunk?indexes.push(chunk.offsetIndex):
columns?columnRanges.push(chunk.range):run&&chunk.range.endByte-run.startByte<=runLimit?run.endByte=chunk.range.endByte:(run&&fetches.push(run),run={...chunk.range}));
return run&&fetches.push(run),fetches.push(...coalesceByteRanges(columnRanges,columnGapLimit,runLimit)),{groups:ranges.map(([selectStart,selectEnd])=>({chunks,rowGroup,
groupStart,groupRows,selectStart,selectEnd})),fetches,indexes}}function coalesceOverlappingPageRanges(ranges,rowGroup,columns,pageLocations){let selectedPageLayouts=rowGroup.
columns.filter(chunk=>!columns||columns.includes(chunk.meta_data?.path_in_schema[0]||"")).map(chunk=>pageLocations?.[chunk.meta_data?.path_in_schema.join(".")||
""]),merged=[];for(let range of ranges){let last=merged[merged.length-1],overlapsPage=last&&selectedPageLayouts.some(pages=>{if(!pages)return!0;let lastPages=pagesForRange(
last,pages,Number(rowGroup.num_rows)),rangePages=pagesForRange(range,pages,Number(rowGroup.num_rows));return lastPages[0]<=rangePages[1]&&rangePages[0]<=lastPages[1]});
last&&overlapsPage?last[1]=range[1]:merged.push([...range])}return merged}function pagesForRange([rangeStart,rangeEnd],pages,groupRows){let first=1/0,last=-1/0;
for(let i=0;i<pages.length;i++){let pageStart=Number(pages[i].first_row_index);(i+1<pages.length?Number(pages[i+1].first_row_index):groupRows)>rangeStart&&pageStart<
rangeEnd&&(first=Math.min(first,i),last=i)}return[first,last]}async function prefetchBloomFilters({file,metadata,filter,filterStrict=!0,rowStart=0,rowEnd=1/0}){
let result=metadata.row_groups.map(()=>({})),eligibleCols=bloomEligibleColumns(filter);if(eligibleCols.size===0)return result;let physicalColumns=getPhysicalColumns(
parquetSchema(metadata)),blooms=[],groupStart=0;if(metadata.row_groups.forEach((rowGroup,rgIdx)=>{let groupRows=Number(rowGroup.num_rows),groupEnd=groupStart+groupRows,
overlaps=groupRows>0&&groupEnd>rowStart&&groupStart<rowEnd;if(groupStart=groupEnd,!!overlaps&&!canSkipRowGroup({rowGroup,physicalColumns,filter,strict:filterStrict}))
for(let colName of eligibleCols){let columnIdx=physicalColumns.indexOf(colName);if(columnIdx===-1)continue;let meta=rowGroup.columns[columnIdx]?.meta_data;if(!meta?.
bloom_filter_offset||!meta.bloom_filter_length)continue;let startByte=Number(meta.bloom_filter_offset),endByte=startByte+meta.bloom_filter_length;blooms.push({rgIdx,
colName,startByte,endByte})}}),blooms.length){let prefetchedFile=prefetchAsyncBuffer(file,{fetches:coalesceByteRanges(blooms,0,runLimit)});await Promise.all(blooms.
map(async({rgIdx,colName,startByte,endByte})=>{let buffer=await prefetchedFile.slice(startByte,endByte),bloom=readBloomFilter({view:new DataView(buffer),offset:0});
bloom&&(result[rgIdx][colName]=bloom)}))}return result}async function prefetchPageIndexes({file,metadata,filter,filterStrict=!0,rowStart=0,rowEnd=1/0,columns,bloomFiltersByGroup,
schemaElements,parsers}){let pageRangesByGroup=metadata.row_groups.map(()=>{}),pageLocationsByGroup=metadata.row_groups.map(()=>({}));if(filter&&"$nor"in filter&&
Array.isArray(filter.$nor))return{pageRangesByGroup,pageLocationsByGroup};let filterColumns=pathsNeededForFilter(filter);if(!filterColumns.length)return{pageRangesByGroup,
pageLocationsByGroup};let schemaTree2=parquetSchema(metadata),physicalColumns=getPhysicalColumns(schemaTree2),elementsByPath={...physicalSchemaElements(schemaTree2),
...schemaElements},indexRanges=[],indexTasks=[],candidateGroups=[],groupStart=0;if(metadata.row_groups.forEach((rowGroup,rgIdx)=>{let groupRows=Number(rowGroup.
num_rows),groupEnd=groupStart+groupRows,overlaps=groupRows>0&&groupEnd>rowStart&&groupStart<rowEnd;if(groupStart=groupEnd,!overlaps||canSkipRowGroup({rowGroup,physicalColumns,
filter,strict:filterStrict,bloomFilters:bloomFiltersByGroup?.[rgIdx],schemaElements:elementsByPath}))return;let columnPages={},columnTaskCount=0,scheduledOffsetPaths=new Set,
hasFilterIndex=!1;for(let columnName of filterColumns){let columnIdx=physicalColumns.indexOf(columnName);if(columnIdx===-1)continue;let chunk=rowGroup.columns[columnIdx];
if(!chunk?.meta_data||!chunk.column_index_offset||!chunk.column_index_length||!chunk.offset_index_offset||!chunk.offset_index_length)continue;let element2=elementsByPath[columnName];
if(!element2)continue;hasFilterIndex=!0,scheduledOffsetPaths.add(columnName);let columnIndexStart=Number(chunk.column_index_offset),offsetIndexStart=Number(chunk.
offset_index_offset),columnIndexEnd=columnIndexStart+chunk.column_index_length,offsetIndexEnd=offsetIndexStart+chunk.offset_index_length;indexRanges.push({startByte:columnIndexStart,
endByte:columnIndexEnd},{startByte:offsetIndexStart,endByte:offsetIndexEnd}),columnTaskCount++,indexTasks.push(async prefetchedFile=>{let[columnIndexBuffer,offsetIndexBuffer]=await Promise.
all([prefetchedFile.slice(columnIndexStart,columnIndexEnd),prefetchedFile.slice(offsetIndexStart,offsetIndexEnd)]),columnIndex=readColumnIndex({view:new DataView(
columnIndexBuffer),offset:0},element2,parsers),offsetIndex=readOffsetIndex({view:new DataView(offsetIndexBuffer),offset:0});pageLocationsByGroup[rgIdx][columnName]=
offsetIndex.page_locations,columnPages[columnName]={minValues:columnIndex.min_values,maxValues:columnIndex.max_values,nullPages:columnIndex.null_pages,nullCounts:columnIndex.
null_counts,pageStarts:offsetIndex.page_locations.map(page=>Number(page.first_row_index)),element:element2}})}if(hasFilterIndex)for(let chunk of rowGroup.columns){
let meta=chunk.meta_data;if(!meta)continue;let columnName=meta.path_in_schema[0],columnPath=meta.path_in_schema.join(".");if(columns&&!columns.includes(columnName)||
scheduledOffsetPaths.has(columnPath)||!chunk.offset_index_offset||!chunk.offset_index_length)continue;scheduledOffsetPaths.add(columnPath);let offsetIndexStart=Number(
chunk.offset_index_offset),offsetIndexEnd=offsetIndexStart+chunk.offset_index_length;indexRanges.push({startByte:offsetIndexStart,endByte:offsetIndexEnd}),columnTaskCount++,
indexTasks.push(async prefetchedFile=>{let offsetIndexBuffer=await prefetchedFile.slice(offsetIndexStart,offsetIndexEnd),offsetIndex=readOffsetIndex({view:new DataView(
offsetIndexBuffer),offset:0});pageLocationsByGroup[rgIdx][columnPath]=offsetIndex.page_locations})}columnTaskCount&&candidateGroups.push({rgIdx,groupRows,columnPages})}),
indexTasks.length){let prefetchedFile=prefetchAsyncBuffer(file,{fetches:coalesceByteRanges(indexRanges)});await Promise.all(indexTasks.map(task=>task(prefetchedFile)));
for(let{rgIdx,groupRows,columnPages}of candidateGroups)pageRangesByGroup[rgIdx]=filterPageRanges(filter,columnPages,groupRows,filterStrict)}return{pageRangesByGroup,
pageLocationsByGroup}}function coalesceByteRanges(ranges,maxGap=0,maxSize=1/0){let sorted=ranges.map(range=>({...range})).sort((a,b)=>a.startByte-b.startByte||a.
endByte-b.endByte),merged=[];for(let range of sorted){let last=merged[merged.length-1];last&&range.startByte<=last.endByte+maxGap&&Math.max(last.endByte,range.endByte)-
last.startByte<=maxSize?last.endByte=Math.max(last.endByte,range.endByte):merged.push(range)}return merged}function physicalSchemaElements(schemaTree2){let elements={};
function traverse(node){if(node.children.length)for(let child of node.children)traverse(child);else elements[node.path.join(".")]=node.element}return traverse(schemaTree2),
elements}function prefetchAsyncBuffer(file,{fetches}){let promises=fetches.map(({startByte,endByte})=>{try{return file.slice(startByte,endByte)}catch(error){return Promise.
reject(error)}});return{byteLength:file.byteLength,slice(start,end=file.byteLength){let index=fetches.findIndex(({startByte,endByte})=>startByte<=start&&end<=endByte);
if(index<0)return file.slice(start,end);if(fetches[index].startByte!==start||fetches[index].endByte!==end){let startOffset=start-fetches[index].startByte,endOffset=end-
fetches[index].startByte;return promises[index]instanceof Promise?promises[index].then(buffer=>buffer.slice(startOffset,endOffset)):promises[index].slice(startOffset,
endOffset)}else return promises[index]}}}var decoder3=new TextDecoder("utf-8",{ignoreBOM:!0}),metadataCache=new WeakMap;function decodeVariantColumn(value,parsers=DEFAULT_PARSERS){if(Array.isArray(value))
return value.map(entry=>decodeVariantColumn(entry,parsers));if(typeof value!="object")return value;if("metadata"in value){let metadata=parseVariantMetadata(value.
metadata),shreddedFields=value.typed_value&&decodeTypedValue(value.typed_value,metadata,parsers),binaryValue=value.value&&readVariant(makeReader(value.value),metadata,
parsers);return shreddedFields&&binaryValue?{...binaryValue,...shreddedFields}:shreddedFields??binaryValue}return value}function decodeTypedValue(typedValue,metadata,parsers){
if(typedValue instanceof Date)return typedValue;if(typedValue&&typeof typedValue=="object"&&!Array.isArray(typedValue)&&!(typedValue instanceof Uint8Array)){if("\
typed_value"in typedValue&&typedValue.typed_value!==null&&typedValue.typed_value!==void 0)return decodeTypedValue(typedValue.typed_value,metadata,parsers);if("v\
alue"in typedValue&&typedValue.value instanceof Uint8Array)return readVariant(makeReader(typedValue.value),metadata,parsers);if("typed_value"in typedValue||"val\
ue"in typedValue)return null;let result={};for(let[key,field]of Object.entries(typedValue))metadata.dictionary.includes(key)&&(result[key]=decodeTypedValue(field,
metadata,parsers));return result}return typedValue instanceof Uint8Array?readVariant(makeReader(typedValue),metadata,parsers):Array.isArray(typedValue)?typedValue.
map(element2=>decodeTypedValue(element2,metadata,parsers)):typedValue}function makeReader(bytes){return{view:new DataView(bytes.buffer,bytes.byteOffset,bytes.byteLength),
offset:0}}function parseVariantMetadata(bytes){let cached=metadataCache.get(bytes);if(cached)return cached;let reader2=makeReader(bytes),header=reader2.view.getUint8(
reader2.offset++),version=header&15;if(version!==1)throw new Error(`parquet unsupported variant metadata version: ${version}`);let sorted=(header>>4&1)===1,offsetSize=(header>>
6&3)+1,dictionarySize=readUnsigned(reader2,offsetSize),offsets=new Array(dictionarySize+1);for(let i=0;i<offsets.length;i++)offsets[i]=readUnsigned(reader2,offsetSize);
let base=reader2.offset,dictionary2=new Array(dictionarySize);for(let i=0;i<dictionarySize;i++){let start=offsets[i],end=offsets[i+1],strBytes=new Uint8Array(bytes.
buffer,bytes.byteOffset+base+start,end-start);dictionary2[i]=decoder3.decode(strBytes)}let metadata={dictionary:dictionary2,sorted};return metadataCache.set(bytes,
metadata),metadata}function readUnsigned(reader2,byteWidth2){let value=0;for(let i=0;i<byteWidth2;i++)value|=reader2.view.getUint8(reader2.offset+i)<<i*8;return reader2.
offset+=byteWidth2,value}function readVariant(reader2,metadata,parsers){let typeByte=reader2.view.getUint8(reader2.offset++),basicType=typeByte&3,header=typeByte>>
2;if(basicType===0)return readVariantPrimitive(reader2,header,parsers);if(basicType===2)return readVariantObject(reader2,header,metadata,parsers);if(basicType===
3)return readVariantArray(reader2,header,metadata,parsers);let bytes=new Uint8Array(reader2.view.buffer,reader2.view.byteOffset+reader2.offset,header);return reader2.
offset+=header,decoder3.decode(bytes)}function readVariantPrimitive(reader2,typeId,parsers){switch(typeId){case 0:return null;case 1:return!0;case 2:return!1;case 3:{
let value=reader2.view.getInt8(reader2.offset);return reader2.offset+=1,value}case 4:{let value=reader2.view.getInt16(reader2.offset,!0);return reader2.offset+=
2,value}case 5:{let value=reader2.view.getInt32(reader2.offset,!0);return reader2.offset+=4,value}case 6:{let value=reader2.view.getBigInt64(reader2.offset,!0);
return reader2.offset+=8,value}case 7:{let value=reader2.view.getFloat64(reader2.offset,!0);return reader2.offset+=8,value}case 8:return readVariantDecimal(reader2,
4);case 9:return readVariantDecimal(reader2,8);case 10:return readVariantDecimal(reader2,16);case 11:{let value=reader2.view.getInt32(reader2.offset,!0);return reader2.
offset+=4,parsers.dateFromDays(value)}case 12:case 13:{let value=reader2.view.getBigInt64(reader2.offset,!0);return reader2.offset+=8,parsers.timestampFromMicroseconds(
value)}case 14:{let value=reader2.view.getFloat32(reader2.offset,!0);return reader2.offset+=4,value}case 15:return readVariantBinary(reader2);case 16:{let bytes=readVariantBinary(
reader2);return decoder3.decode(bytes)}case 17:{let value=reader2.view.getBigInt64(reader2.offset,!0);return reader2.offset+=8,value}case 18:case 19:{let value=reader2.
view.getBigInt64(reader2.offset,!0);return reader2.offset+=8,parsers.timestampFromNanoseconds(value)}case 20:{let bytes=new Uint8Array(reader2.view.buffer,reader2.
view.byteOffset+reader2.offset,16);reader2.offset+=16;let hex=Array.from(bytes,b=>b.toString(16).padStart(2,"0")).join("");return`${hex.slice(0,8)}-${hex.slice(
8,12)}-${hex.slice(12,16)}-${hex.slice(16,20)}-${hex.slice(20)}`}default:throw new Error(`parquet unsupported variant primitive type: ${typeId}`)}}function readVariantObject(reader2,header,metadata,parsers){
let offsetWidth=(header&3)+1,idWidth=(header>>2&3)+1,numElements=header>>4&1?readUnsigned(reader2,4):reader2.view.getUint8(reader2.offset++),fieldIds=new Array(
numElements);for(let i=0;i<numElements;i++)fieldIds[i]=readUnsigned(reader2,idWidth);let offsets=new Array(numElements+1);for(let i=0;i<offsets.length;i++)offsets[i]=
readUnsigned(reader2,offsetWidth);let out={};for(let i=0;i<numElements;i++){let key=metadata.dictionary[fieldIds[i]],valueReader={view:reader2.view,offset:reader2.
offset+offsets[i]};out[key]=readVariant(valueReader,metadata,parsers)}return reader2.offset+=offsets[offsets.length-1],out}function readVariantArray(reader2,header,metadata,parsers){
let fieldOffsetSize=header&3,isLarge=header>>2&1,offsetWidth=fieldOffsetSize+1,numElements=readUnsigned(reader2,isLarge?4:1),offsets=new Array(numElements+1);for(let i=0;i<
offsets.length;i++)offsets[i]=readUnsigned(reader2,offsetWidth);let valuesStart=reader2.offset,result=new Array(numElements);for(let i=0;i<numElements;i++){let valueReader={
view:reader2.view,offset:valuesStart+offsets[i]};result[i]=readVariant(valueReader,metadata,parsers)}return reader2.offset=valuesStart+offsets[offsets.length-1],
result}function readVariantDecimal(reader2,width){let scale=reader2.view.getUint8(reader2.offset);reader2.offset+=1;let unscaled;if(width===4)unscaled=BigInt(reader2.
view.getInt32(reader2.offset,!0)),reader2.offset+=4;else if(width===8)unscaled=reader2.view.getBigInt64(reader2.offset,!0),reader2.offset+=8;else{let low=reader2.
view.getBigUint64(reader2.offset,!0);unscaled=reader2.view.getBigInt64(reader2.offset+8,!0)<<64n|low,reader2.offset+=16}return Number(unscaled)/10**scale}function readVariantBinary(reader2){
let length=reader2.view.getUint32(reader2.offset,!0);reader2.offset+=4;let bytes=new Uint8Array(reader2.view.buffer,reader2.view.byteOffset+reader2.offset,length);
return reader2.offset+=length,bytes}function assembleColumn(schema,columns,parsers,rowStart,rowEnd,schemaPath){let leaves=[],read=reader(schema,0,0,{columns,parsers,leaves,schemaPath});for(let leaf of leaves)
skipRows(leaf,rowStart-leaf.skipped);let rows=new Array(Math.max(rowEnd-rowStart,0));for(let row=0;row<rows.length;row++)rows[row]=read();return rows}function reader(node,def,rep,ctx,unwrap){
let{repetition_type}=node.element;repetition_type!=="REQUIRED"&&def++,repetition_type==="REPEATED"&&rep++;let start=ctx.leaves.length,read=element(node,def,rep,
ctx,unwrap),leaves=ctx.leaves.slice(start),[first]=leaves;if(repetition_type==="REPEATED")return()=>{if(first.definitionLevels[first.i]<def)return skip(leaves,[]);
let{repetitionLevels}=first,length=1;for(let i=first.i+1;repetitionLevels[i]>=rep;i++)repetitionLevels[i]===rep&&length++;let list=new Array(length);for(let k=0;k<
length;k++)list[k]=read();return list};if(repetition_type==="OPTIONAL"){if(!node.children.length){let{definitionLevels}=first;return()=>definitionLevels[first.i++]===
def?nextValue(first):null}return()=>first.definitionLevels[first.i]<def?skip(leaves,null):read()}return read}function element(node,def,rep,ctx,unwrap){let{children}=node;
if(!children.length){let column=ctx.columns.get(node.path.join("."));if(!column?.definitionLevels||!column.repetitionLevels)throw new Error(`parquet column miss\
ing levels: ${node.path.join(".")}`);let{skipped,data,definitionLevels,repetitionLevels}=column,leaf={skipped,definitionLevels,repetitionLevels,data,values:data[0]??
[],maxDefinitionLevel:def,i:0,v:0,page:0};return ctx.leaves.push(leaf),()=>(leaf.i++,nextValue(leaf))}if(ctx.schemaPath)return reader(ctx.schemaPath[node.path.length+
1],def,rep,ctx);if(unwrap&&children.length===1)return reader(children[0],def,rep,ctx);if(isListLike(node))return reader(children[0],def,rep,ctx,!0);if(isMapLike(
node)){let start=ctx.leaves.length;def++,rep++;let[key,value]=children[0].children.map(child=>reader(child,def,rep,ctx)),leaves=ctx.leaves.slice(start),[first]=leaves;
return()=>{let map={};if(first.definitionLevels[first.i]<def)return skip(leaves,map);do{let name=key();map[name]=value()}while(first.repetitionLevels[first.i]===
rep);return map}}let names=children.map(child=>child.element.name),fields=children.map(child=>reader(child,def,rep,ctx)),variant=node.element.logical_type?.type===
"VARIANT";return()=>{let struct={};for(let k=0;k<fields.length;k++)struct[names[k]]=fields[k]();return variant?decodeVariantColumn(struct,ctx.parsers):struct}}function nextValue(leaf){
for(;leaf.v>=leaf.values.length;)leaf.v-=leaf.values.length,leaf.values=leaf.data[++leaf.page];return leaf.values[leaf.v++]}function skip(leaves,value){for(let k=0;k<
leaves.length;k++)leaves[k].i++;return value}function skipRows(leaf,rows){let{definitionLevels,repetitionLevels,maxDefinitionLevel}=leaf,{i,v}=leaf;for(;rows>0;rows--)
do definitionLevels[i]<maxDefinitionLevel||v++,i++;while(repetitionLevels[i]);leaf.i=i,leaf.v=v}var POW10=[1,10,100,1e3,1e4,1e5,1e6,1e7,1e8,1e9,1e10,1e11,1e12,1e13,1e14,1e15,1e16,1e17,1e18],POW10_NEG=[1,.1,.01,.001,1e-4,1e-5,1e-6,1e-7,1e-8,1e-9,1e-10,1e-11,
1e-12,1e-13,1e-14,1e-15,1e-16,1e-17,1e-18],POW10F=POW10.slice(0,11).map(Math.fround),POW10F_NEG=POW10_NEG.slice(0,11).map(Math.fround);function alpDecode(reader2,count2,type){
if(type==="FLOAT")return alpDecodeFloat(reader2,count2);if(type==="DOUBLE")return alpDecodeDouble(reader2,count2);throw new Error(`ALP encoding unsupported type\
: ${type}`)}function readAlpHeader(reader2){let{view}=reader2,compressionMode=view.getUint8(reader2.offset++);if(compressionMode!==0)throw new Error(`ALP unsupp\
orted compression mode: ${compressionMode}`);let integerEncoding=view.getUint8(reader2.offset++);if(integerEncoding!==0)throw new Error(`ALP unsupported integer\
 encoding: ${integerEncoding}`);let logVectorSize=view.getUint8(reader2.offset++);if(logVectorSize<3||logVectorSize>15)throw new Error(`ALP invalid log_vector_s\
ize: ${logVectorSize}`);let vectorSize=1<<logVectorSize,numElements=view.getInt32(reader2.offset,!0);reader2.offset+=4;let numVectors=Math.ceil(numElements/vectorSize),
offsetArrayStart=reader2.offset;return reader2.offset+=numVectors*4,{vectorSize,numElements,numVectors,offsetArrayStart}}function alpDecodeFloat(reader2,count2){
let{view}=reader2,{vectorSize,numElements,numVectors,offsetArrayStart}=readAlpHeader(reader2);if(numElements!==count2)throw new Error(`ALP num_elements ${numElements}\
 does not match expected ${count2}`);let output=new Float32Array(count2),outputBytes=new Uint8Array(output.buffer);for(let v=0;v<numVectors;v++){reader2.offset=
offsetArrayStart+view.getUint32(offsetArrayStart+v*4,!0);let outputOffset=v*vectorSize,n=Math.min(vectorSize,numElements-outputOffset),exponent=view.getUint8(reader2.
offset++),factor=view.getUint8(reader2.offset++),numExceptions=view.getUint16(reader2.offset,!0);reader2.offset+=2;let frameOfReference=view.getInt32(reader2.offset,
!0);reader2.offset+=4;let bitWidth2=view.getUint8(reader2.offset++),deltas=unpackBits(reader2,n,bitWidth2),mulFactor=POW10F[factor],mulExponent=POW10F_NEG[exponent];
for(let i=0;i<n;i++){let encoded=deltas[i]+frameOfReference|0;output[outputOffset+i]=Math.fround(Math.fround(encoded)*mulFactor)*mulExponent}patchExceptions(reader2,
numExceptions,4,outputBytes,outputOffset)}return output}function alpDecodeDouble(reader2,count2){let{view}=reader2,{vectorSize,numElements,numVectors,offsetArrayStart}=readAlpHeader(
reader2);if(numElements!==count2)throw new Error(`ALP num_elements ${numElements} does not match expected ${count2}`);let output=new Float64Array(count2),outputBytes=new Uint8Array(
output.buffer);for(let v=0;v<numVectors;v++){reader2.offset=offsetArrayStart+view.getUint32(offsetArrayStart+v*4,!0);let outputOffset=v*vectorSize,n=Math.min(vectorSize,
numElements-outputOffset),exponent=view.getUint8(reader2.offset++),factor=view.getUint8(reader2.offset++),numExceptions=view.getUint16(reader2.offset,!0);reader2.
offset+=2;let frameOfReference=view.getBigInt64(reader2.offset,!0);reader2.offset+=8;let bitWidth2=view.getUint8(reader2.offset++),mulFactor=POW10[factor],mulExponent=POW10_NEG[exponent],
forNumber=Number(frameOfReference);if(bitWidth2<=32&&Number.isSafeInteger(forNumber)){let deltas=unpackBits(reader2,n,bitWidth2);for(let i=0;i<n;i++)output[outputOffset+
i]=(deltas[i]+forNumber)*mulFactor*mulExponent}else{let deltas=unpackBitsBig(reader2,n,bitWidth2);for(let i=0;i<n;i++){let encoded=BigInt.asIntN(64,deltas[i]+frameOfReference);
output[outputOffset+i]=Number(encoded)*mulFactor*mulExponent}}patchExceptions(reader2,numExceptions,8,outputBytes,outputOffset)}return output}function patchExceptions(reader2,numExceptions,byteSize,outputBytes,outputOffset){
if(!numExceptions)return;let{view}=reader2,positionsStart=reader2.offset,valuesStart=positionsStart+numExceptions*2,source=new Uint8Array(view.buffer,view.byteOffset+
valuesStart,numExceptions*byteSize);for(let e=0;e<numExceptions;e++){let pos=view.getUint16(positionsStart+e*2,!0),dest=(outputOffset+pos)*byteSize;outputBytes.
set(source.subarray(e*byteSize,(e+1)*byteSize),dest)}reader2.offset=valuesStart+numExceptions*byteSize}function unpackBits(reader2,count2,bitWidth2){let output=new Uint32Array(
count2);if(!bitWidth2)return output;let{view}=reader2,start=reader2.offset,modulus=2**bitWidth2,bitPos=0;for(let i=0;i<count2;i++){let byteIndex=start+(bitPos>>>
3),shift=bitPos&7,value=view.getUint8(byteIndex++)>>>shift,bits2=8-shift;for(;bits2<bitWidth2;)value+=view.getUint8(byteIndex++)*2**bits2,bits2+=8;output[i]=value%
modulus,bitPos+=bitWidth2}return reader2.offset=start+Math.ceil(count2*bitWidth2/8),output}function unpackBitsBig(reader2,count2,bitWidth2){let output=new BigUint64Array(
count2);if(!bitWidth2)return output;let{view}=reader2,start=reader2.offset,mask=(1n<<BigInt(bitWidth2))-1n,buffer=0n,bitsInBuffer=0,byteIndex=start;for(let i=0;i<
count2;i++){for(;bitsInBuffer<bitWidth2;)buffer|=BigInt(view.getUint8(byteIndex++))<<BigInt(bitsInBuffer),bitsInBuffer+=8;output[i]=buffer&mask,buffer>>=BigInt(
bitWidth2),bitsInBuffer-=bitWidth2}return reader2.offset=start+Math.ceil(count2*bitWidth2/8),output}function deltaBinaryUnpack(reader2,count2,output){if(output instanceof Int32Array){deltaBinaryUnpackInt32(reader2,count2,output);return}let blockSize=readVarInt(
reader2),miniblockPerBlock=readVarInt(reader2);readVarInt(reader2);let value=readZigZagBigInt(reader2),outputIndex=0;output[outputIndex++]=value;let valuesPerMiniblock=blockSize/
miniblockPerBlock;for(;outputIndex<count2;){let minDelta=readZigZagBigInt(reader2),bitWidths=new Uint8Array(miniblockPerBlock);for(let i=0;i<miniblockPerBlock;i++)
bitWidths[i]=reader2.view.getUint8(reader2.offset++);for(let i=0;i<miniblockPerBlock&&outputIndex<count2;i++){let bitWidth2=bitWidths[i];if(bitWidth2){let bitpackPos=0,
miniblockCount=valuesPerMiniblock,mask=(1n<<BigInt(bitWidth2))-1n;for(;miniblockCount&&outputIndex<count2;){let bits2=BigInt(reader2.view.getUint32(reader2.offset,
!0)>>>bitpackPos)&mask;for(bitpackPos+=bitWidth2;bitpackPos>=32;)bitpackPos-=32,reader2.offset+=4,bitpackPos&&(bits2|=BigInt(reader2.view.getUint32(reader2.offset,
!0))<<BigInt(bitWidth2-bitpackPos)&mask);let delta=minDelta+bits2;value+=delta,output[outputIndex++]=value,miniblockCount--}miniblockCount&&(reader2.offset+=Math.
ceil((miniblockCount*bitWidth2+bitpackPos)/8))}else for(let j=0;j<valuesPerMiniblock&&outputIndex<count2;j++)value+=minDelta,output[outputIndex++]=value}}}function deltaBinaryUnpackInt32(reader2,count2,output){
let blockSize=readVarInt(reader2),miniblockPerBlock=readVarInt(reader2);readVarInt(reader2);let value=readZigZagInt33(reader2),outputIndex=0;output[outputIndex++]=
value;let valuesPerMiniblock=blockSize/miniblockPerBlock,{view}=reader2;for(;outputIndex<count2;){let minDelta=readZigZagInt33(reader2),bitWidthsOffset=reader2.
offset,offset=bitWidthsOffset+miniblockPerBlock;for(let i=0;i<miniblockPerBlock&&outputIndex<count2;i++){let bitWidth2=view.getUint8(bitWidthsOffset+i),end=offset+
valuesPerMiniblock*bitWidth2/8,bitOffset=0;for(let j=0;j<valuesPerMiniblock&&outputIndex<count2;j++){let residual=0,bitsRead=0;for(;bitsRead<bitWidth2;){let bitsToRead=Math.
min(8-bitOffset,bitWidth2-bitsRead);bitsRead<32&&(residual|=(view.getUint8(offset)>>>bitOffset&(1<<bitsToRead)-1)<<bitsRead),bitsRead+=bitsToRead,bitOffset+=bitsToRead,
bitOffset===8&&(bitOffset=0,offset++)}value=value+minDelta+residual|0,output[outputIndex++]=value}offset=end}reader2.offset=offset}}function readZigZagInt33(reader2){
let start=reader2.offset,low=readVarInt(reader2),high=reader2.offset-start===5?reader2.view.getUint8(start+4)>>>4&1:0;return(low>>>1|high<<31)^-(low&1)}function deltaLengthByteArray(reader2,count2,output){
let lengths=new Int32Array(count2);deltaBinaryUnpack(reader2,count2,lengths);for(let i=0;i<count2;i++)output[i]=new Uint8Array(reader2.view.buffer,reader2.view.
byteOffset+reader2.offset,lengths[i]),reader2.offset+=lengths[i]}var SHORT_COPY=32;function deltaByteArray(reader2,count2,output){let prefixData=new Int32Array(
count2);deltaBinaryUnpack(reader2,count2,prefixData);let suffixData=new Int32Array(count2);deltaBinaryUnpack(reader2,count2,suffixData);let sharedLength=0;for(let i=0;i<
count2;i++){let prefix2=prefixData[i];prefix2&&(sharedLength+=prefix2+suffixData[i])}let shared=new Uint8Array(sharedLength),page=new Uint8Array(reader2.view.buffer,
reader2.view.byteOffset,reader2.view.byteLength),write=0,{offset}=reader2;for(let i=0;i<count2;i++){let prefix2=prefixData[i],suffix=suffixData[i];if(prefix2){let previous=output[i-
1],value=shared.subarray(write,write+prefix2+suffix);if(prefix2<SHORT_COPY)for(let j=0;j<prefix2;j++)value[j]=previous[j];else value.set(previous.subarray(0,prefix2));
if(suffix<SHORT_COPY)for(let j=0;j<suffix;j++)value[prefix2+j]=page[offset+j];else value.set(page.subarray(offset,offset+suffix),prefix2);output[i]=value,write+=
prefix2+suffix}else output[i]=page.subarray(offset,offset+suffix);offset+=suffix}reader2.offset=offset}function readRleBitPackedHybrid(reader2,width,output,length){length===void 0&&(length=reader2.view.getUint32(reader2.offset,!0),reader2.offset+=4);let startOffset=reader2.
offset,seen=0;for(;seen<output.length;){let header=readVarInt(reader2);if(header&1)seen=readBitPacked(reader2,header,width,output,seen);else{let count2=header>>>
1;readRle(reader2,count2,width,output,seen),seen+=count2}}reader2.offset=startOffset+length}function readRle(reader2,count2,bitWidth2,output,seen){let width=bitWidth2+
7>>3,value=0;for(let i=0;i<width;i++)value|=reader2.view.getUint8(reader2.offset++)<<(i<<3);for(let i=0;i<count2;i++)output[seen+i]=value}function readBitPacked(reader2,header,bitWidth2,output,seen){
let count2=header>>1<<3,mask=(1<<bitWidth2)-1,data=0;if(reader2.offset<reader2.view.byteLength)data=reader2.view.getUint8(reader2.offset++);else if(mask)throw new Error(
`parquet bitpack offset ${reader2.offset} out of range`);let left=8,right=0;for(;count2;)right>8?(right-=8,left-=8,data>>>=8):left-right<bitWidth2?(data|=reader2.
view.getUint8(reader2.offset)<<left,reader2.offset++,left+=8):(seen<output.length&&(output[seen++]=data>>right&mask),count2--,right+=bitWidth2);return seen}function byteStreamSplit(reader2,count2,type,typeLength){
let width=byteWidth(type,typeLength),bytes=new Uint8Array(count2*width);for(let b=0;b<width;b++)for(let i=0;i<count2;i++)bytes[i*width+b]=reader2.view.getUint8(
reader2.offset++);if(type==="FLOAT")return new Float32Array(bytes.buffer);if(type==="DOUBLE")return new Float64Array(bytes.buffer);if(type==="INT32")return new Int32Array(
bytes.buffer);if(type==="INT64")return new BigInt64Array(bytes.buffer);if(type==="FIXED_LEN_BYTE_ARRAY"){let split=new Array(count2);for(let i=0;i<count2;i++)split[i]=
bytes.subarray(i*width,(i+1)*width);return split}throw new Error(`parquet byte_stream_split unsupported type: ${type}`)}function byteWidth(type,typeLength){switch(type){case"\
INT32":case"FLOAT":return 4;case"INT64":case"DOUBLE":return 8;case"FIXED_LEN_BYTE_ARRAY":if(!typeLength)throw new Error("parquet byteWidth missing type_length");
return typeLength;default:throw new Error(`parquet unsupported type: ${type}`)}}function readPlain(reader2,type,count2,fixedLength2){if(count2===0)return[];if(type==="BOOLEAN")return readPlainBoolean(reader2,count2);if(type==="INT32")return readPlainInt32(
reader2,count2);if(type==="INT64")return readPlainInt64(reader2,count2);if(type==="INT96")return readPlainInt96(reader2,count2);if(type==="FLOAT")return readPlainFloat(
reader2,count2);if(type==="DOUBLE")return readPlainDouble(reader2,count2);if(type==="BYTE_ARRAY")return readPlainByteArray(reader2,count2);if(type==="FIXED_LEN_\
BYTE_ARRAY"){if(!fixedLength2)throw new Error("parquet missing fixed length");return readPlainByteArrayFixed(reader2,count2,fixedLength2)}else throw new Error(`\
parquet unhandled type: ${type}`)}function readPlainBoolean(reader2,count2){let values=new Array(count2);for(let i=0;i<count2;i++){let byteOffset=reader2.offset+
(i/8|0),bitOffset=i%8,byte=reader2.view.getUint8(byteOffset);values[i]=(byte&1<<bitOffset)!==0}return reader2.offset+=Math.ceil(count2/8),values}function readPlainInt32(reader2,count2){
let values=(reader2.view.byteOffset+reader2.offset)%4?new Int32Array(align(reader2.view.buffer,reader2.view.byteOffset+reader2.offset,count2*4)):new Int32Array(
reader2.view.buffer,reader2.view.byteOffset+reader2.offset,count2);return reader2.offset+=count2*4,values}function readPlainInt64(reader2,count2){let values=(reader2.
view.byteOffset+reader2.offset)%8?new BigInt64Array(align(reader2.view.buffer,reader2.view.byteOffset+reader2.offset,count2*8)):new BigInt64Array(reader2.view.buffer,
reader2.view.byteOffset+reader2.offset,count2);return reader2.offset+=count2*8,values}function readPlainInt96(reader2,count2){let values=new Array(count2);for(let i=0;i<
count2;i++){let low=reader2.view.getBigInt64(reader2.offset+i*12,!0),high=reader2.view.getInt32(reader2.offset+i*12+8,!0);values[i]=BigInt(high)<<64n|low}return reader2.
offset+=count2*12,values}function readPlainFloat(reader2,count2){let values=(reader2.view.byteOffset+reader2.offset)%4?new Float32Array(align(reader2.view.buffer,
reader2.view.byteOffset+reader2.offset,count2*4)):new Float32Array(reader2.view.buffer,reader2.view.byteOffset+reader2.offset,count2);return reader2.offset+=count2*
4,values}function readPlainDouble(reader2,count2){let values=(reader2.view.byteOffset+reader2.offset)%8?new Float64Array(align(reader2.view.buffer,reader2.view.
byteOffset+reader2.offset,count2*8)):new Float64Array(reader2.view.buffer,reader2.view.byteOffset+reader2.offset,count2);return reader2.offset+=count2*8,values}
function readPlainByteArray(reader2,count2){let values=new Array(count2);for(let i=0;i<count2;i++){let length=reader2.view.getUint32(reader2.offset,!0);reader2.
offset+=4,values[i]=new Uint8Array(reader2.view.buffer,reader2.view.byteOffset+reader2.offset,length),reader2.offset+=length}return values}function readPlainByteArrayFixed(reader2,count2,fixedLength2){
let values=new Array(count2);for(let i=0;i<count2;i++)values[i]=new Uint8Array(reader2.view.buffer,reader2.view.byteOffset+reader2.offset,fixedLength2),reader2.
offset+=fixedLength2;return values}function align(buffer,offset,size){let aligned=new ArrayBuffer(size);return new Uint8Array(aligned).set(new Uint8Array(buffer,
offset,size)),aligned}var WORD_MASK=[0,255,65535,16777215,4294967295];function copyBytes(fromArray,fromPos,toArray,toPos,length){for(let i=0;i<length;i++)toArray[toPos+i]=fromArray[fromPos+
i]}function snappyUncompress(input,output){let inputLength=input.byteLength,outputLength=output.byteLength,pos=0,outPos=0;for(;pos<inputLength;){let c=input[pos];
if(pos++,c<128)break}if(outputLength&&pos>=inputLength)throw new Error("invalid snappy length header");for(;pos<inputLength;){let c=input[pos],len=0;if(pos++,pos>=
inputLength)throw new Error("missing eof marker");if((c&3)===0){let len2=(c>>>2)+1;if(len2>60){if(pos+3>=inputLength)throw new Error("snappy error literal pos +\
 3 >= inputLength");let lengthSize=len2-60;len2=input[pos]+(input[pos+1]<<8)+(input[pos+2]<<16)+(input[pos+3]<<24),len2=(len2&WORD_MASK[lengthSize])+1,pos+=lengthSize}
if(pos+len2>inputLength)throw new Error("snappy error literal exceeds input length");copyBytes(input,pos,output,outPos,len2),pos+=len2,outPos+=len2}else{let offset=0;
switch(c&3){case 1:len=(c>>>2&7)+4,offset=input[pos]+(c>>>5<<8),pos++;break;case 2:if(inputLength<=pos+1)throw new Error("snappy error end of input");len=(c>>>2)+
1,offset=input[pos]+(input[pos+1]<<8),pos+=2;break;case 3:if(inputLength<=pos+3)throw new Error("snappy error end of input");len=(c>>>2)+1,offset=input[pos]+(input[pos+
1]<<8)+(input[pos+2]<<16)+(input[pos+3]<<24),pos+=4;break;default:break}if(offset===0||isNaN(offset))throw new Error(`invalid offset ${offset} pos ${pos} inputL\
ength ${inputLength}`);if(offset>outPos)throw new Error("cannot copy from before start of buffer");copyBytes(output,outPos-offset,output,outPos,len),outPos+=len}}
if(outPos!==outputLength)throw new Error("premature end of input")}function readDataPage(bytes,daph,{type,element:element2,schemaPath}){let view=new DataView(bytes.buffer,bytes.byteOffset,bytes.byteLength),reader2={view,offset:0},
dataPage,repetitionLevels=readRepetitionLevels(reader2,daph,schemaPath),{definitionLevels,numNulls}=readDefinitionLevels(reader2,daph,schemaPath),nValues=daph.num_values-
numNulls;if(daph.encoding==="PLAIN")dataPage=readPlain(reader2,type,nValues,element2.type_length);else if(daph.encoding==="PLAIN_DICTIONARY"||daph.encoding==="R\
LE_DICTIONARY"||daph.encoding==="RLE"){let bitWidth2=type==="BOOLEAN"?1:view.getUint8(reader2.offset++);bitWidth2?(dataPage=new Array(nValues),type==="BOOLEAN"?
(readRleBitPackedHybrid(reader2,bitWidth2,dataPage),dataPage=dataPage.map(x=>!!x)):readRleBitPackedHybrid(reader2,bitWidth2,dataPage,view.byteLength-reader2.offset)):
dataPage=new Uint8Array(nValues)}else if(daph.encoding==="BYTE_STREAM_SPLIT")dataPage=byteStreamSplit(reader2,nValues,type,element2.type_length);else if(daph.encoding===
"ALP")dataPage=alpDecode(reader2,nValues,type);else if(daph.encoding==="DELTA_BINARY_PACKED")dataPage=type==="INT32"?new Int32Array(nValues):new BigInt64Array(nValues),
deltaBinaryUnpack(reader2,nValues,dataPage);else if(daph.encoding==="DELTA_LENGTH_BYTE_ARRAY")dataPage=new Array(nValues),deltaLengthByteArray(reader2,nValues,dataPage);else if(daph.
encoding==="DELTA_BYTE_ARRAY")dataPage=new Array(nValues),deltaByteArray(reader2,nValues,dataPage);else throw new Error(`parquet unsupported encoding: ${daph.encoding}`);
return{definitionLevels,repetitionLevels,dataPage}}function readRepetitionLevels(reader2,daph,schemaPath){let maxRepetitionLevel=getMaxRepetitionLevel(schemaPath),
values=levelArray(maxRepetitionLevel,daph.num_values);return maxRepetitionLevel&&readRleBitPackedHybrid(reader2,bitWidth(maxRepetitionLevel),values),values}function readDefinitionLevels(reader2,daph,schemaPath){
let maxDefinitionLevel=getMaxDefinitionLevel(schemaPath);if(!maxDefinitionLevel)return{definitionLevels:new Uint8Array(0),numNulls:0};let definitionLevels=levelArray(
maxDefinitionLevel,daph.num_values);readRleBitPackedHybrid(reader2,bitWidth(maxDefinitionLevel),definitionLevels);let numNulls=daph.num_values;for(let i=0;i<definitionLevels.
length;i++)definitionLevels[i]===maxDefinitionLevel&&numNulls--;return{definitionLevels,numNulls}}function decompressPage(compressedBytes,uncompressed_page_size,codec,compressors2){
let page,customDecompressor=compressors2?.[codec];if(codec==="UNCOMPRESSED")page=compressedBytes;else if(customDecompressor)page=customDecompressor(compressedBytes,
uncompressed_page_size);else if(codec==="SNAPPY")page=new Uint8Array(uncompressed_page_size),snappyUncompress(compressedBytes,page);else throw new Error(`parque\
t unsupported compression codec: ${codec}`);if(page?.length!==uncompressed_page_size)throw new Error(`parquet decompressed page length ${page?.length} does not \
match header ${uncompressed_page_size}`);return page}function readDataPageV2(compressedBytes,ph,columnDecoder){let reader2={view:new DataView(compressedBytes.buffer,
compressedBytes.byteOffset,compressedBytes.byteLength),offset:0},{type,element:element2,schemaPath,codec,compressors:compressors2}=columnDecoder,daph2=ph.data_page_header_v2;
if(!daph2)throw new Error("parquet data page header v2 is undefined");let repetitionLevels=readRepetitionLevelsV2(reader2,daph2,schemaPath);reader2.offset=daph2.
repetition_levels_byte_length;let definitionLevels=readDefinitionLevelsV2(reader2,daph2,schemaPath),uncompressedPageSize=ph.uncompressed_page_size-daph2.definition_levels_byte_length-
daph2.repetition_levels_byte_length,page=compressedBytes.subarray(reader2.offset);daph2.is_compressed!==!1&&uncompressedPageSize&&(page=decompressPage(page,uncompressedPageSize,
codec,compressors2));let pageView=new DataView(page.buffer,page.byteOffset,page.byteLength),pageReader={view:pageView,offset:0},dataPage,nValues=daph2.num_values-
daph2.num_nulls;if(definitionLevels.length&&!isFlatColumn(schemaPath)){let maxDefinitionLevel=getMaxDefinitionLevel(schemaPath);nValues=0;for(let i=0;i<definitionLevels.
length;i++)definitionLevels[i]===maxDefinitionLevel&&nValues++}if(daph2.encoding==="PLAIN")dataPage=readPlain(pageReader,type,nValues,element2.type_length);else if(daph2.
encoding==="RLE")dataPage=new Array(nValues),readRleBitPackedHybrid(pageReader,1,dataPage),dataPage=dataPage.map(x=>!!x);else if(daph2.encoding==="PLAIN_DICTION\
ARY"||daph2.encoding==="RLE_DICTIONARY"){let bitWidth2=pageView.getUint8(pageReader.offset++);dataPage=new Array(nValues),readRleBitPackedHybrid(pageReader,bitWidth2,
dataPage,uncompressedPageSize-1)}else if(daph2.encoding==="DELTA_BINARY_PACKED")dataPage=type==="INT32"?new Int32Array(nValues):new BigInt64Array(nValues),deltaBinaryUnpack(
pageReader,nValues,dataPage);else if(daph2.encoding==="DELTA_LENGTH_BYTE_ARRAY")dataPage=new Array(nValues),deltaLengthByteArray(pageReader,nValues,dataPage);else if(daph2.
encoding==="DELTA_BYTE_ARRAY")dataPage=new Array(nValues),deltaByteArray(pageReader,nValues,dataPage);else if(daph2.encoding==="BYTE_STREAM_SPLIT")dataPage=byteStreamSplit(
pageReader,nValues,type,element2.type_length);else if(daph2.encoding==="ALP")dataPage=alpDecode(pageReader,nValues,type);else throw new Error(`parquet unsupport\
ed encoding: ${daph2.encoding}`);return{definitionLevels,repetitionLevels,dataPage}}function readRepetitionLevelsV2(reader2,daph2,schemaPath){let maxRepetitionLevel=getMaxRepetitionLevel(
schemaPath),values=levelArray(maxRepetitionLevel,daph2.num_values);return maxRepetitionLevel&&readRleBitPackedHybrid(reader2,bitWidth(maxRepetitionLevel),values,
daph2.repetition_levels_byte_length),values}function readDefinitionLevelsV2(reader2,daph2,schemaPath){let maxDefinitionLevel=getMaxDefinitionLevel(schemaPath),values=levelArray(
maxDefinitionLevel,daph2.num_values);return maxDefinitionLevel&&readRleBitPackedHybrid(reader2,bitWidth(maxDefinitionLevel),values,daph2.definition_levels_byte_length),
values}function bitWidth(value){return 32-Math.clz32(value)}function levelArray(maxLevel,length){return maxLevel>255?new Uint32Array(length):new Uint8Array(maxLevel?
length:0)}function readColumn(reader2,{groupStart,selectStart,selectEnd},columnDecoder,onPage){let{pathInSchema,schemaPath}=columnDecoder,isFlat=isFlatColumn(schemaPath),
chunks=[],definitionLevels=[],repetitionLevels=[],maxDefinition=onPage&&getMaxDefinitionLevel(schemaPath),pendingValues=[],pendingDefs=[],pendingReps=[],emitted=0;
function emit(end){if(!onPage||end===emitted)return;let part={data:pendingValues,skipped:emitted,definitionLevels:concatLevels(pendingDefs),repetitionLevels:concatLevels(
pendingReps)},columns=new Map([[pathInSchema.join("."),part]]),columnData=assembleColumn(schemaPath[1],columns,columnDecoder.parsers,emitted,end,schemaPath);onPage(
{pathInSchema,columnData,rowStart:groupStart+emitted,rowEnd:groupStart+end}),emitted=end,pendingValues=[],pendingDefs=[],pendingReps=[]}let dictionary2,rowCount=0,
skipped=0;for(;(isFlat?rowCount<selectEnd:reader2.offset<reader2.view.byteLength-1)&&!(reader2.offset>=reader2.view.byteLength-1);){let header=parquetHeader(reader2);
if(header.type==="DICTIONARY_PAGE"){let{data}=readPage(reader2,header,columnDecoder,dictionary2,0);data&&(dictionary2=convert(data,columnDecoder));continue}let page=readPage(
reader2,header,columnDecoder,dictionary2,selectStart-rowCount);if(page.skipped)chunks.length||(skipped+=page.skipped,emitted=skipped),rowCount+=page.skipped;else if(isFlat&&
page.data?.length)chunks.push(page.data),rowCount+=page.data.length,onPage?.({pathInSchema,columnData:page.data,rowStart:groupStart+rowCount-page.data.length,rowEnd:groupStart+
rowCount});else if(page.data&&page.definitionLevels&&page.repetitionLevels){chunks.push(page.data),definitionLevels.push(page.definitionLevels),repetitionLevels.
push(page.repetitionLevels);let rows=page.repetitionLevels.length?0:page.definitionLevels.length||page.data.length;for(let i=0;i<page.repetitionLevels.length;i++)
page.repetitionLevels[i]||rows++;if(rowCount+=rows,onPage){let{data,definitionLevels:defs,repetitionLevels:reps}=page,split=header.type==="DATA_PAGE"&&reader2.offset<
reader2.view.byteLength-1?reps.lastIndexOf(0):-1;if(split>=0){let valueSplit=data.length;for(let i=split;i<defs.length;i++)defs[i]===maxDefinition&&valueSplit--;
pendingValues.push(data.slice(0,valueSplit)),pendingDefs.push(defs.subarray(0,split)),pendingReps.push(reps.subarray(0,split)),emit(rowCount-1),pendingValues.push(
data.slice(valueSplit)),pendingDefs.push(defs.subarray(split)),pendingReps.push(reps.subarray(split))}else pendingValues.push(data),pendingDefs.push(defs),pendingReps.
push(reps),(!reps.length||header.type==="DATA_PAGE_V2")&&emit(rowCount)}}}return isFlat?{data:chunks,skipped}:(emit(rowCount),{data:chunks,skipped,numRows:rowCount-
skipped,definitionLevels:concatLevels(definitionLevels),repetitionLevels:concatLevels(repetitionLevels)})}function concatLevels(pages){if(pages.length===1)return pages[0];
let length=0;for(let page of pages)length+=page.length;let levels=pages[0]instanceof Uint32Array?new Uint32Array(length):new Uint8Array(length),offset=0;for(let page of pages)
levels.set(page,offset),offset+=page.length;return levels}function readPage(reader2,header,columnDecoder,dictionary2,pageStart){let{type,element:element2,schemaPath,
codec,compressors:compressors2}=columnDecoder,compressedBytes=new Uint8Array(reader2.view.buffer,reader2.view.byteOffset+reader2.offset,header.compressed_page_size);
if(reader2.offset+=header.compressed_page_size,header.type==="DATA_PAGE"){let daph=header.data_page_header;if(!daph)throw new Error("parquet data page header is\
 undefined");if(pageStart>daph.num_values&&isFlatColumn(schemaPath))return{skipped:daph.num_values};let page=decompressPage(compressedBytes,Number(header.uncompressed_page_size),
codec,compressors2),{definitionLevels,repetitionLevels,dataPage}=readDataPage(page,daph,columnDecoder),values=convertWithDictionary(dataPage,dictionary2,daph.encoding,
columnDecoder);return pageResult(values,definitionLevels,repetitionLevels,schemaPath)}else if(header.type==="DATA_PAGE_V2"){let daph2=header.data_page_header_v2;
if(!daph2)throw new Error("parquet data page header v2 is undefined");if(pageStart>daph2.num_rows)return{skipped:daph2.num_rows};let{definitionLevels,repetitionLevels,
dataPage}=readDataPageV2(compressedBytes,header,columnDecoder),values=convertWithDictionary(dataPage,dictionary2,daph2.encoding,columnDecoder);return pageResult(
values,definitionLevels,repetitionLevels,schemaPath)}else if(header.type==="DICTIONARY_PAGE"){let diph=header.dictionary_page_header;if(!diph)throw new Error("p\
arquet dictionary page header is undefined");let page=decompressPage(compressedBytes,Number(header.uncompressed_page_size),codec,compressors2),reader3={view:new DataView(
page.buffer,page.byteOffset,page.byteLength),offset:0};return{skipped:0,data:readPlain(reader3,type,diph.num_values,element2.type_length)}}else throw new Error(
`parquet unsupported page type: ${header.type}`)}function pageResult(values,definitionLevels,repetitionLevels,schemaPath){if(!isFlatColumn(schemaPath))return{skipped:0,
data:values,definitionLevels,repetitionLevels};if(values.length===definitionLevels.length||!definitionLevels.length)return{skipped:0,data:values};let data=new Array(
definitionLevels.length),v=0;for(let i=0;i<data.length;i++)data[i]=definitionLevels[i]?values[v++]:null;return{skipped:0,data}}function parquetHeader(reader2){let header=deserializeTCompactProtocol(
reader2),type=PageTypes[header.field_1],uncompressed_page_size=header.field_2,compressed_page_size=header.field_3,crc=header.field_4,data_page_header=header.field_5&&
{num_values:header.field_5.field_1,encoding:Encodings[header.field_5.field_2],definition_level_encoding:Encodings[header.field_5.field_3],repetition_level_encoding:Encodings[header.
field_5.field_4],statistics:pageStatistics(header.field_5.field_5)},index_page_header=header.field_6,dictionary_page_header=header.field_7&&{num_values:header.field_7.
field_1,encoding:Encodings[header.field_7.field_2],is_sorted:header.field_7.field_3},data_page_header_v2=header.field_8&&{num_values:header.field_8.field_1,num_nulls:header.
field_8.field_2,num_rows:header.field_8.field_3,encoding:Encodings[header.field_8.field_4],definition_levels_byte_length:header.field_8.field_5,repetition_levels_byte_length:header.
field_8.field_6,is_compressed:header.field_8.field_7===void 0?!0:header.field_8.field_7,statistics:pageStatistics(header.field_8.field_8)};return{type,uncompressed_page_size,
compressed_page_size,crc,data_page_header,index_page_header,dictionary_page_header,data_page_header_v2}}function pageStatistics(stats){return stats&&{max:stats.
field_1,min:stats.field_2,null_count:stats.field_3,distinct_count:stats.field_4,max_value:stats.field_5,min_value:stats.field_6,is_max_value_exact:stats.field_7,
is_min_value_exact:stats.field_8}}function readRowGroup(options,groupPlan){let asyncColumns=[],pagedChunks=groupPlan.chunks.filter(chunk=>"pageLocations"in chunk||"offsetIndex"in chunk),prefetchedPages=Promise.
all(pagedChunks.map(async chunk=>{if("pageLocations"in chunk)return selectedPageRanges(groupPlan,chunk,chunk.pageLocations);if(!("offsetIndex"in chunk))throw new Error(
"parquet expected offset index");let buffer=await options.file.slice(chunk.offsetIndex.startByte,chunk.offsetIndex.endByte),pages=readOffsetIndex({view:new DataView(
buffer),offset:0}).page_locations;return selectedPageRanges(groupPlan,chunk,pages)})).then(selections=>{let ranges=selections.flatMap(selection=>selection.fetches);
return{file:prefetchAsyncBuffer(options.file,{fetches:coalesceByteRanges(ranges,0,runLimit)}),selections}}),pagedChunkIndex=0;for(let chunk of groupPlan.chunks){
let{path_in_schema:pathInSchema}=chunk.columnMetadata,{schemaPath}=chunk,columnDecoder={pathInSchema,element:schemaPath[schemaPath.length-1].element,schemaPath,
...options,...chunk.columnMetadata,parsers:{...DEFAULT_PARSERS,...options.parsers}},{startByte,endByte}=chunk.range;if("pageLocations"in chunk||"offsetIndex"in chunk){
let chunkIndex=pagedChunkIndex++;asyncColumns.push({pathInSchema,data:prefetchedPages.then(({file,selections})=>readSelectedPages({...options,file},groupPlan,selections[chunkIndex],
columnDecoder))})}else asyncColumns.push({pathInSchema,data:Promise.resolve(options.file.slice(startByte,endByte)).then(buffer=>{let reader2={view:new DataView(
buffer),offset:0};return readColumn(reader2,groupPlan,columnDecoder,options.onPage)})})}return{groupStart:groupPlan.groupStart,groupRows:groupPlan.groupRows,selectStart:groupPlan.
selectStart,selectEnd:groupPlan.selectEnd,asyncColumns}}function selectedPageRanges(groupPlan,chunk,pages){let{data_page_offset,dictionary_page_offset}=chunk.columnMetadata,
{selectStart,selectEnd}=groupPlan,{startByte,endByte}=chunk.range,skipped=-1,hasDict=dictionary_page_offset||data_page_offset<pages[0].offset;for(let i=0;i<pages.
length;i++){let page=pages[i],pageStart=Number(page.first_row_index),pageEnd=i+1<pages.length?Number(pages[i+1].first_row_index):groupPlan.groupRows;skipped<0&&
pageEnd>selectStart&&(startByte=Number(page.offset),skipped=pageStart),pageStart<selectEnd&&(endByte=Number(page.offset)+page.compressed_page_size)}if(skipped<0&&
(skipped=0),!hasDict)return{skipped,fetches:[{startByte,endByte}]};if(!skipped)return{skipped,fetches:[{startByte:chunk.range.startByte,endByte}]};let dictionary2={
startByte:chunk.range.startByte,endByte:Number(pages[0].offset)};return{skipped,fetches:[dictionary2,{startByte,endByte}]}}async function readSelectedPages(options,groupPlan,{
skipped,fetches},columnDecoder){let view;if(fetches.length>1){let[dictionary2,dataPages]=fetches,dictLength=dictionary2.endByte-dictionary2.startByte,[dictBuffer,
dataBuffer]=await Promise.all([options.file.slice(dictionary2.startByte,dictionary2.endByte),options.file.slice(dataPages.startByte,dataPages.endByte)]),combined=new Uint8Array(
dictLength+dataBuffer.byteLength);combined.set(new Uint8Array(dictBuffer,0,dictLength)),combined.set(new Uint8Array(dataBuffer),dictLength),view=new DataView(combined.
buffer)}else view=new DataView(await options.file.slice(fetches[0].startByte,fetches[0].endByte));let reader2={view,offset:0},adjustedGroupPlan=skipped?{...groupPlan,
groupStart:groupPlan.groupStart+skipped,selectStart:groupPlan.selectStart-skipped,selectEnd:groupPlan.selectEnd-skipped}:groupPlan,column=readColumn(reader2,adjustedGroupPlan,
columnDecoder,options.onPage);return{...column,skipped:skipped+column.skipped}}async function asyncGroupToRows({asyncColumns},selectStart,selectEnd,columns,rowFormat){
let asyncPages=await Promise.all(asyncColumns.map(column=>column.data.then(({skipped,data})=>({skipped,data:flatten(data)})))),selectCount=selectEnd-selectStart;
if(rowFormat==="object"){let groupData2=Array(selectCount);for(let selectRow=0;selectRow<selectCount;selectRow++){let rowData={};for(let i=0;i<asyncColumns.length;i++){
let{data,skipped}=asyncPages[i];rowData[asyncColumns[i].pathInSchema[0]]=data[selectStart+selectRow-skipped]}groupData2[selectRow]=rowData}return groupData2}let includedColumnNames=asyncColumns.
map(child=>child.pathInSchema[0]).filter(name=>!columns||columns.includes(name)),columnOrder=columns??includedColumnNames,columnIndexes=columnOrder.map(name=>asyncColumns.
findIndex(column=>column.pathInSchema[0]===name)),groupData=Array(selectCount);for(let selectRow=0;selectRow<selectCount;selectRow++){let rowData=Array(asyncColumns.
length);for(let i=0;i<columnOrder.length;i++){let colIdx=columnIndexes[i];if(colIdx<0)throw new Error(`parquet column not found: ${columnOrder[i]}`);let{data,skipped}=asyncPages[colIdx];
rowData[i]=data[selectStart+selectRow-skipped]}groupData[selectRow]=rowData}return groupData}function assembleAsync(asyncRowGroup,schemaTree2,parsers){let{asyncColumns}=asyncRowGroup,
allParsers={...DEFAULT_PARSERS,...parsers},assembled=[];for(let child of schemaTree2.children){let childColumns=asyncColumns.filter(column=>column.pathInSchema[0]===
child.element.name);if(childColumns.length){if(isFlatColumn([schemaTree2,child])){assembled.push(childColumns[0]);continue}assembled.push({pathInSchema:child.path,
data:Promise.all(childColumns.map(c=>c.data)).then(resolved=>{let columns=new Map,skipped=asyncRowGroup.selectStart??0,end=asyncRowGroup.selectEnd??1/0;for(let i=0;i<
childColumns.length;i++){let column=resolved[i];columns.set(childColumns[i].pathInSchema.join("."),column),skipped=Math.max(skipped,column.skipped),end=Math.min(
end,column.skipped+(column.numRows??0))}return{data:[assembleColumn(child,columns,allParsers,skipped,end)],skipped}})})}}return{...asyncRowGroup,asyncColumns:assembled}}async function prepareParquetRead(options){let prepared=await prepareParquetOptions(options);return{options:prepared,plan:parquetPlan(prepared)}}async function prepareParquetOptions(options){
let metadata=options.metadata??await parquetMetadataAsync(options.file,options),schemaColumns=parquetSchema(metadata).children.map(child=>child.element.name),missingFilterColumns=columnsNeededForFilter(
options.filter).filter(column=>!schemaColumns.includes(column));if(missingFilterColumns.length)throw new Error(`parquet filter columns not found: ${missingFilterColumns.
join(", ")}`);if(options.columns){let missingColumns=options.columns.filter(column=>!schemaColumns.includes(column));if(missingColumns.length)throw new Error(`p\
arquet column not found: ${missingColumns[0]}`)}let prepared={...options,metadata};return prepared=await withBloomFilters(prepared),prepared=await withPageIndexes(
prepared),prepared}function readParquetPlan(options,plan){let readOptions={...options,file:prefetchAsyncBuffer(options.file,plan)};return plan.groups.map(group=>readRowGroup(
readOptions,group))}async function withBloomFilters(options){if(!options.useBloomFilters||!options.filter||!options.metadata)return options;let schemaTree2=parquetSchema(options.metadata),
schemaElements={};for(let child of schemaTree2.children)schemaElements[child.element.name]=child.element;let bloomFiltersByGroup=await prefetchBloomFilters({file:options.
file,metadata:options.metadata,filter:options.filter,filterStrict:options.filterStrict,rowStart:options.rowStart,rowEnd:options.rowEnd});return{...options,bloomFiltersByGroup,
schemaElements}}async function withPageIndexes(options){if(!options.usePageIndex||!options.filter||!options.metadata)return options;let{pageRangesByGroup,pageLocationsByGroup}=await prefetchPageIndexes(
{file:options.file,metadata:options.metadata,filter:options.filter,filterStrict:options.filterStrict,rowStart:options.rowStart,rowEnd:options.rowEnd,columns:options.
columns,bloomFiltersByGroup:options.bloomFiltersByGroup,schemaElements:options.schemaElements,parsers:options.parsers});return{...options,pageRangesByGroup,pageLocationsByGroup}}var rowIndex=Symbol("rowIndex");async function parquetRead(options){options.metadata??=await parquetMetadataAsync(options.file,options);let{rowStart=0,rowEnd,columns,
onChunk,onComplete,rowFormat,filter,filterStrict=!0}=options;if(filter&&rowFormat!=="object")throw new Error('parquet filter requires rowFormat: "object"');if(options.
includeRowIndex&&rowFormat!=="object")throw new Error('parquet includeRowIndex requires rowFormat: "object"');let filterColumns=columnsNeededForFilter(filter),readColumns=columns;
if(columns&&filterColumns.length){let selectedColumns=new Set(columns),extraColumns=filterColumns.filter(column=>!selectedColumns.has(column));extraColumns.length&&
(readColumns=[...columns,...extraColumns])}let readOptions=readColumns===columns?options:{...options,columns:readColumns},prepared=await prepareParquetRead(readOptions),
preparedOptions=prepared.options,requiresProjection=readColumns!==columns,asyncGroups=readParquetPlan(preparedOptions,prepared.plan);if(!onComplete&&!onChunk){await awaitAllColumns(
asyncGroups);return}if(!preparedOptions.metadata)throw new Error("parquet requires metadata");let schemaTree2=parquetSchema(preparedOptions.metadata),assembled=asyncGroups.
map(arg=>assembleAsync(arg,schemaTree2,options.parsers));if(onChunk)for(let asyncGroup of assembled)for(let asyncColumn of asyncGroup.asyncColumns)asyncColumn.data.
then(({data,skipped})=>{let rowStart2=asyncGroup.groupStart+skipped;for(let columnData of data)onChunk({columnName:asyncColumn.pathInSchema[0],columnData,rowStart:rowStart2,
rowEnd:rowStart2+columnData.length}),rowStart2+=columnData.length},()=>{});if(onComplete){await awaitAllColumns(assembled);let rows=[];for(let asyncGroup of assembled){
let selectStart=asyncGroup.selectStart??Math.max(rowStart-asyncGroup.groupStart,0),selectEnd=asyncGroup.selectEnd??Math.min((rowEnd??1/0)-asyncGroup.groupStart,
asyncGroup.groupRows),groupData=rowFormat==="object"?await asyncGroupToRows(asyncGroup,selectStart,selectEnd,readColumns,"object"):await asyncGroupToRows(asyncGroup,
selectStart,selectEnd,columns,"array");if(options.includeRowIndex)for(let i=0;i<groupData.length;i++)Object.defineProperty(groupData[i],rowIndex,{value:asyncGroup.
groupStart+selectStart+i});if(filter){for(let row of groupData)if(matchFilter(row,filter,filterStrict)){if(requiresProjection&&columns)for(let col of filterColumns)
columns.includes(col)||delete row[col];rows.push(row)}}else concat(rows,groupData)}onComplete(rows)}else await awaitAllColumns(assembled)}async function awaitAllColumns(asyncGroups){
let all=asyncGroups.flatMap(g=>g.asyncColumns.map(c=>c.data)),failed=(await Promise.allSettled(all)).find(r=>r.status==="rejected");if(failed)throw failed.reason}function parquetReadObjects(options){return new Promise((onComplete,reject)=>{parquetRead({...options,rowFormat:"object",onComplete}).catch(reject)})}var ab=ArrayBuffer,u8=Uint8Array,u16=Uint16Array,i16=Int16Array;var i32=Int32Array,slc=function(v,s,e){if(u8.prototype.slice)return u8.prototype.slice.call(v,s,e);(s==null||s<0)&&(s=0),(e==null||e>v.length)&&(e=v.length);var n=new u8(
e-s);return n.set(v.subarray(s,e)),n},fill=function(v,n,s,e){if(u8.prototype.fill)return u8.prototype.fill.call(v,n,s,e);for((s==null||s<0)&&(s=0),(e==null||e>v.
length)&&(e=v.length);s<e;++s)v[s]=n;return v},cpw=function(v,t,s,e){if(u8.prototype.copyWithin)return u8.prototype.copyWithin.call(v,t,s,e);for((s==null||s<0)&&
(s=0),(e==null||e>v.length)&&(e=v.length);s<e;)v[t++]=v[s++]};var ec=["invalid zstd data","window size too large (>2046MB)","invalid block type","FSE accuracy too high","match distance too far back","unexpected EOF"],err=function(ind,msg,nt){
var e=new Error(msg||ec[ind]);if(e.code=ind,Error.captureStackTrace&&Error.captureStackTrace(e,err),!nt)throw e;return e},rb=function(d,b,n){for(var i=0,o=0;i<n;++i)
o|=d[b++]<<(i<<3);return o},b4=function(d,b){return(d[b]|d[b+1]<<8|d[b+2]<<16|d[b+3]<<24)>>>0},rzfh=function(dat,w){var n3=dat[0]|dat[1]<<8|dat[2]<<16;if(n3==3126568&&
dat[3]==253){var flg=dat[4],ss=flg>>5&1,cc=flg>>2&1,df=flg&3,fcf=flg>>6;flg&8&&err(0);var bt=6-ss,db=df==3?4:df,di=rb(dat,bt,db);bt+=db;var fsb=fcf?1<<fcf:ss,fss=rb(
dat,bt,fsb)+(fcf==1&&256),ws=fss;if(!ss){var wb=1<<10+(dat[5]>>3);ws=wb+(wb>>3)*(dat[5]&7)}ws>2145386496&&err(1);var buf=new u8((w==1?fss||ws:w?0:ws)+12);return buf[0]=
1,buf[4]=4,buf[8]=8,{b:bt+fsb,y:0,l:0,d:di,w:w&&w!=1?w:buf.subarray(12),e:ws,o:new i32(buf.buffer,0,3),u:fss,c:cc,m:Math.min(131072,ws)}}else if((n3>>4|dat[3]<<
20)==25481893)return b4(dat,4)+8;err(0)},msb=function(val){for(var bits2=0;1<<bits2<=val;++bits2);return bits2-1},rfse=function(dat,bt,mal){var tpos=(bt<<3)+4,al=(dat[bt]&
15)+5;al>mal&&err(3);for(var sz=1<<al,probs=sz,sym=-1,re=-1,i=-1,ht=sz,buf=new ab(512+(sz<<2)),freq=new i16(buf,0,256),dstate=new u16(buf,0,256),nstate=new u16(
buf,512,sz),bb1=512+(sz<<1),syms=new u8(buf,bb1,sz),nbits=new u8(buf,bb1+sz);sym<255&&probs>0;){var bits2=msb(probs+1),cbt=tpos>>3,msk=(1<<bits2+1)-1,val=(dat[cbt]|
dat[cbt+1]<<8|dat[cbt+2]<<16)>>(tpos&7)&msk,msk1fb=(1<<bits2)-1,msv=msk-probs-1,sval=val&msk1fb;if(sval<msv?(tpos+=bits2,val=sval):(tpos+=bits2+1,val>msk1fb&&(val-=
msv)),freq[++sym]=--val,val==-1?(probs+=val,syms[--ht]=sym):probs-=val,!val)do{var rbt=tpos>>3;re=(dat[rbt]|dat[rbt+1]<<8)>>(tpos&7)&3,tpos+=2,sym+=re}while(re==
3)}(sym>255||probs)&&err(0);for(var sympos=0,sstep=(sz>>1)+(sz>>3)+3,smask=sz-1,s=0;s<=sym;++s){var sf=freq[s];if(sf<1){dstate[s]=-sf;continue}for(i=0;i<sf;++i){
syms[sympos]=s;do sympos=sympos+sstep&smask;while(sympos>=ht)}}for(sympos&&err(0),i=0;i<sz;++i){var ns=dstate[syms[i]]++,nb=nbits[i]=al-msb(ns);nstate[i]=(ns<<nb)-
sz}return[tpos+7>>3,{b:al,s:syms,n:nbits,t:nstate}]},rhu=function(dat,bt){var i=0,wc=-1,buf=new u8(292),hb=dat[bt],hw=buf.subarray(0,256),rc=buf.subarray(256,268),
ri=new u16(buf.buffer,268);if(hb<128){var _a=rfse(dat,bt+1,6),ebt=_a[0],fdt=_a[1];bt+=hb;var epos=ebt<<3,lb=dat[bt];lb||err(0);for(var st1=0,st2=0,btr1=fdt.b,btr2=btr1,
fpos=(++bt<<3)-8+msb(lb);fpos-=btr1,!(fpos<epos);){var cbt=fpos>>3;if(st1+=(dat[cbt]|dat[cbt+1]<<8)>>(fpos&7)&(1<<btr1)-1,hw[++wc]=fdt.s[st1],fpos-=btr2,fpos<epos)
break;cbt=fpos>>3,st2+=(dat[cbt]|dat[cbt+1]<<8)>>(fpos&7)&(1<<btr2)-1,hw[++wc]=fdt.s[st2],btr1=fdt.n[st1],st1=fdt.t[st1],btr2=fdt.n[st2],st2=fdt.t[st2]}++wc>255&&
err(0)}else{for(wc=hb-127;i<wc;i+=2){var byte=dat[++bt];hw[i]=byte>>4,hw[i+1]=byte&15}++bt}var wes=0;for(i=0;i<wc;++i){var wt=hw[i];wt>11&&err(0),wes+=wt&&1<<wt-
1}var mb=msb(wes)+1,ts=1<<mb,rem=ts-wes;for(rem&rem-1&&err(0),hw[wc++]=msb(rem)+1,i=0;i<wc;++i){var wt=hw[i];++rc[hw[i]=wt&&mb+1-wt]}var hbuf=new u8(ts<<1),syms=hbuf.
subarray(0,ts),nb=hbuf.subarray(ts);for(ri[mb]=0,i=mb;i>0;--i){var pv=ri[i];fill(nb,i,pv,ri[i-1]=pv+rc[i]*(1<<mb-i))}for(ri[0]!=ts&&err(0),i=0;i<wc;++i){var bits2=hw[i];
if(bits2){var code=ri[bits2];fill(syms,i,code,ri[bits2]=code+(1<<mb-bits2))}}return[bt,{n:nb,b:mb,s:syms}]},dllt=rfse(new u8([81,16,99,140,49,198,24,99,12,33,196,
24,99,102,102,134,70,146,4]),0,6)[1],dmlt=rfse(new u8([33,20,196,24,99,140,33,132,16,66,8,33,132,16,66,8,33,68,68,68,68,68,68,68,68,36,9]),0,6)[1],doct=rfse(new u8(
[32,132,16,66,102,70,68,68,68,68,36,73,2]),0,5)[1],b2bl=function(b,s){for(var len=b.length,bl=new i32(len),i=0;i<len;++i)bl[i]=s,s+=1<<b[i];return bl},llb=new u8(
new i32([0,0,0,0,16843009,50528770,134678020,202050057,269422093]).buffer,0,36),llbl=b2bl(llb,0),mlb=new u8(new i32([0,0,0,0,0,0,0,0,16843009,50528770,117769220,
185207048,252579084,16]).buffer,0,53),mlbl=b2bl(mlb,3),dhu=function(dat,out,hu){var len=dat.length,ss=out.length,lb=dat[len-1],msk=(1<<hu.b)-1,eb=-hu.b;lb||err(
0);for(var st=0,btr=hu.b,pos=(len<<3)-8+msb(lb)-btr,i=-1;pos>eb&&i<ss;){var cbt=pos>>3,val=(dat[cbt]|dat[cbt+1]<<8|dat[cbt+2]<<16)>>(pos&7);st=(st<<btr|val)&msk,
out[++i]=hu.s[st],pos-=btr=hu.n[st]}(pos!=eb||i+1!=ss)&&err(0)},dhu4=function(dat,out,hu){var bt=6,ss=out.length,sz1=ss+3>>2,sz2=sz1<<1,sz3=sz1+sz2;dhu(dat.subarray(
bt,bt+=dat[0]|dat[1]<<8),out.subarray(0,sz1),hu),dhu(dat.subarray(bt,bt+=dat[2]|dat[3]<<8),out.subarray(sz1,sz2),hu),dhu(dat.subarray(bt,bt+=dat[4]|dat[5]<<8),out.
subarray(sz2,sz3),hu),dhu(dat.subarray(bt),out.subarray(sz3),hu)},rzb=function(dat,st,out){var _a,bt=st.b,b0=dat[bt],btype=b0>>1&3;st.l=b0&1;var sz=b0>>3|dat[bt+
1]<<5|dat[bt+2]<<13,ebt=(bt+=3)+sz;if(btype==1)return bt>=dat.length?void 0:(st.b=bt+1,out?(fill(out,dat[bt],st.y,st.y+=sz),out):fill(new u8(sz),dat[bt]));if(!(ebt>
dat.length)){if(btype==0)return st.b=ebt,out?(out.set(dat.subarray(bt,ebt),st.y),st.y+=sz,out):slc(dat,bt,ebt);if(btype==2){var b3=dat[bt],lbt=b3&3,sf=b3>>2&3,lss=b3>>
4,lcs=0,s4=0;lbt<2?sf&1?lss|=dat[++bt]<<4|(sf&2&&dat[++bt]<<12):lss=b3>>3:(s4=sf,sf<2?(lss|=(dat[++bt]&63)<<4,lcs=dat[bt]>>6|dat[++bt]<<2):sf==2?(lss|=dat[++bt]<<
4|(dat[++bt]&3)<<12,lcs=dat[bt]>>2|dat[++bt]<<6):(lss|=dat[++bt]<<4|(dat[++bt]&63)<<12,lcs=dat[bt]>>6|dat[++bt]<<2|dat[++bt]<<10)),++bt;var buf=out?out.subarray(
st.y,st.y+st.m):new u8(st.m),spl=buf.length-lss;if(lbt==0)buf.set(dat.subarray(bt,bt+=lss),spl);else if(lbt==1)fill(buf,dat[bt++],spl);else{var hu=st.h;if(lbt==
2){var hud=rhu(dat,bt);lcs+=bt-(bt=hud[0]),st.h=hu=hud[1]}else hu||err(0);(s4?dhu4:dhu)(dat.subarray(bt,bt+=lcs),buf.subarray(spl),hu)}var ns=dat[bt++];if(ns){ns==
255?ns=(dat[bt++]|dat[bt++]<<8)+32512:ns>127&&(ns=ns-128<<8|dat[bt++]);var scm=dat[bt++];scm&3&&err(0);for(var dts=[dmlt,doct,dllt],i=2;i>-1;--i){var md=scm>>(i<<
1)+2&3;if(md==1){var rbuf=new u8([0,0,dat[bt++]]);dts[i]={s:rbuf.subarray(2,3),n:rbuf.subarray(0,1),t:new u16(rbuf.buffer,0,1),b:0}}else md==2?(_a=rfse(dat,bt,9-
(i&1)),bt=_a[0],dts[i]=_a[1]):md==3&&(st.t||err(0),dts[i]=st.t[i])}var _b=st.t=dts,mlt=_b[0],oct=_b[1],llt=_b[2],lb=dat[ebt-1];lb||err(0);var spos=(ebt<<3)-8+msb(
lb)-llt.b,cbt=spos>>3,oubt=0,lst=(dat[cbt]|dat[cbt+1]<<8)>>(spos&7)&(1<<llt.b)-1;cbt=(spos-=oct.b)>>3;var ost=(dat[cbt]|dat[cbt+1]<<8)>>(spos&7)&(1<<oct.b)-1;cbt=
(spos-=mlt.b)>>3;var mst=(dat[cbt]|dat[cbt+1]<<8)>>(spos&7)&(1<<mlt.b)-1;for(++ns;--ns;){var llc=llt.s[lst],lbtr=llt.n[lst],mlc=mlt.s[mst],mbtr=mlt.n[mst],ofc=oct.
s[ost],obtr=oct.n[ost];cbt=(spos-=ofc)>>3;var ofp=1<<ofc,off=ofp+((dat[cbt]|dat[cbt+1]<<8|dat[cbt+2]<<16|dat[cbt+3]<<24)>>>(spos&7)&ofp-1);cbt=(spos-=mlb[mlc])>>
3;var ml=mlbl[mlc]+((dat[cbt]|dat[cbt+1]<<8|dat[cbt+2]<<16)>>(spos&7)&(1<<mlb[mlc])-1);cbt=(spos-=llb[llc])>>3;var ll=llbl[llc]+((dat[cbt]|dat[cbt+1]<<8|dat[cbt+
2]<<16)>>(spos&7)&(1<<llb[llc])-1);if(cbt=(spos-=lbtr)>>3,lst=llt.t[lst]+((dat[cbt]|dat[cbt+1]<<8)>>(spos&7)&(1<<lbtr)-1),cbt=(spos-=mbtr)>>3,mst=mlt.t[mst]+((dat[cbt]|
dat[cbt+1]<<8)>>(spos&7)&(1<<mbtr)-1),cbt=(spos-=obtr)>>3,ost=oct.t[ost]+((dat[cbt]|dat[cbt+1]<<8)>>(spos&7)&(1<<obtr)-1),off>3)st.o[2]=st.o[1],st.o[1]=st.o[0],
st.o[0]=off-=3;else{var idx=off-(ll!=0);idx?(off=idx==3?st.o[0]-1:st.o[idx],idx>1&&(st.o[2]=st.o[1]),st.o[1]=st.o[0],st.o[0]=off):off=st.o[0]}for(var i=0;i<ll;++i)
buf[oubt+i]=buf[spl+i];oubt+=ll,spl+=ll;var stin=oubt-off;if(stin<0){var len=-stin,bs=st.e+stin;len>ml&&(len=ml);for(var i=0;i<len;++i)buf[oubt+i]=st.w[bs+i];oubt+=
len,ml-=len,stin=0}for(var i=0;i<ml;++i)buf[oubt+i]=buf[stin+i];oubt+=ml}if(oubt!=spl)for(;spl<buf.length;)buf[oubt++]=buf[spl++];else oubt=buf.length;out?st.y+=
oubt:buf=slc(buf,0,oubt)}else if(out){if(st.y+=lss,spl)for(var i=0;i<lss;++i)buf[i]=buf[spl+i]}else spl&&(buf=slc(buf,spl));return st.b=ebt,buf}err(2)}},cct=function(bufs,ol){
if(bufs.length==1)return bufs[0];for(var buf=new u8(ol),i=0,b=0;i<bufs.length;++i){var chk=bufs[i];buf.set(chk,b),b+=chk.length}return buf};function decompress(dat,buf){
for(var bufs=[],nb=+!buf,bt=0,ol=0;dat.length;){var st=rzfh(dat,nb||buf);if(typeof st=="object"){for(nb?(buf=null,st.w.length==st.u&&(bufs.push(buf=st.w),ol+=st.
u)):(bufs.push(buf),st.e=0);!st.l;){var blk=rzb(dat,st,buf);blk||err(5),buf?st.e=st.y:(bufs.push(blk),ol+=blk.length,cpw(st.w,0,blk.length),st.w.set(blk,st.w.length-
blk.length))}bt=st.b+st.c*4}else bt=st;dat=dat.subarray(bt)}return cct(bufs,ol)}function snappyUncompressor(){let wasm=instantiateWasm();return(input,outputLength)=>{let{memory,uncompress}=wasm.exports,inputStart=68e3,outputStart=inputStart+
input.byteLength,totalSize=inputStart+input.byteLength+outputLength;if(memory.buffer.byteLength<totalSize){let currentPages=memory.buffer.byteLength/65536,pagesToGrow=Math.
ceil(totalSize/65536)-currentPages;memory.grow(pagesToGrow)}let byteArray=new Uint8Array(memory.buffer);byteArray.set(input,inputStart);let result=uncompress(inputStart,
input.byteLength,outputStart);if(result===-1)throw new Error("invalid snappy length header");if(result===-2)throw new Error("missing eof marker");if(result===-3)
throw new Error("premature end of input");if(result)throw new Error(`failed to uncompress data ${result}`);return byteArray.slice(outputStart,outputStart+outputLength)}}
function instantiateWasm(){let binaryString=atob(wasm64),byteArray=new Uint8Array(binaryString.length);for(let i=0;i<binaryString.length;i+=1)byteArray[i]=binaryString.
charCodeAt(i);let mod=new WebAssembly.Module(byteArray);return new WebAssembly.Instance(mod)}var wasm64="AGFzbQEAAAABEANgAABgA39/fwF/YAF/AX8DBgUAAQEBAgUDAQACBj8\
KfwFBoIwEC38AQYAIC38AQaAMC38AQaAMC38AQaCMBAt/AEGACAt/AEGgjAQLfwBBgIAIC38AQQALfwBBAQsHwQEOBm1lbW9yeQIAEV9fd2FzbV9jYWxsX2N0b3JzAAAGbWVtY3B5AAEHbWVtbW92ZQACCnVuY29\
tcHJlc3MAAwxfX2Rzb19oYW5kbGUDAQpfX2RhdGFfZW5kAwILX19zdGFja19sb3cDAwxfX3N0YWNrX2hpZ2gDBA1fX2dsb2JhbF9iYXNlAwULX19oZWFwX2Jhc2UDBgpfX2hlYXBfZW5kAwcNX19tZW1vcnlfYmF\
zZQMIDF9fdGFibGVfYmFzZQMJCuASBQIAC8sBAQN/AkAgAkUNAAJAAkAgAkEHcSIDDQAgACEEIAIhBQwBCyAAIQQgAiEFA0AgBCABLQAAOgAAIARBAWohBCABQQFqIQEgBUF/aiEFIANBf2oiAw0ACwsgAkEISQ0\
AA0AgBCABLQAAOgAAIAQgAS0AAToAASAEIAEtAAI6AAIgBCABLQADOgADIAQgAS0ABDoABCAEIAEtAAU6AAUgBCABLQAGOgAGIAQgAS0ABzoAByAEQQhqIQQgAUEIaiEBIAVBeGoiBQ0ACwsgAAugAwEEfwJAIAA\
gAUYNAAJAAkAgACABSQ0AIAEgAmoiAyAASw0BCyACRQ0BAkACQCACQQdxIgMNACAAIQQgAiEFDAELIAAhBCACIQUDQCAEIAEtAAA6AAAgBEEBaiEEIAFBAWohASAFQX9qIQUgA0F/aiIDDQALCyACQQhJDQEDQCA\
EIAEtAAA6AAAgBCABLQABOgABIAQgAS0AAjoAAiAEIAEtAAM6AAMgBCABLQAEOgAEIAQgAS0ABToABSAEIAEtAAY6AAYgBCABLQAHOgAHIARBCGohBCABQQhqIQEgBUF4aiIFDQAMAgsLIAJFDQACQAJAIAJBA3E\
iBA0AIAAgAmohBiACIQUMAQsgAiEFA0AgBUF/aiIFIABqIgYgBSABaiIDLQAAOgAAIARBf2oiBA0ACwsgAkEESQ0AIAZBfGohASADQXxqIQQDQCABQQNqIARBA2otAAA6AAAgAUECaiAEQQJqLQAAOgAAIAFBAWo\
gBEEBai0AADoAACABIAQtAAA6AAAgAUF8aiEBIARBfGohBCAFQXxqIgUNAAsLIAALswoBCX8jgICAgABBIGsiAySAgICAACADQQlqQgA3AAAgA0IANwIEIAMgA0EYajYCAEF/IQQCQCABRQ0AIAMgAUF/aiIFNgI\
cIAMgAEEBajYCGCAALAAAIgZB/wBxIQcCQCAGQX9KDQAgBUUNASADIAFBfmoiBTYCHCADIABBAmo2AhggACwAASIGQf8AcUEHdCAHciEHQX8hBCAGQX9KDQAgBUUNASADIAFBfWoiBTYCHCADIABBA2o2AhggACw\
AAiIGQf8AcUEOdCAHciEHQX8hBCAGQX9KDQAgBUUNASADIAFBfGoiBTYCHCADIABBBGo2AhggACwAAyIGQf8AcUEVdCAHciEHQX8hBCAGQX9KDQAgBUUNASADIAFBe2o2AhwgAyAAQQVqNgIYIAAsAAQiAUEASA0\
BIAFBHHQgB3IhBwsgAiAHaiEIAkACQCADEISAgIAADQAgAiEADAELIAMoAgQhASACIQADQAJAIAMoAgggAWtBBEoNACADIAE2AgQgAxCEgICAAEUNAiADKAIEIQELIAFBAWohBQJAAkAgAS0AACIGQQNxDQAgCCA\
AayEJIAMoAggiCiAFayEEIAZBAnYiC0EBaiEHAkAgBkE/Sw0AIARBEEkNACAJQRBIDQAgACABKAIBNgIAIAAgASgCBTYCBCAAIAEoAgk2AgggACABKAINNgIMIAAgB2ohACADKAIIIAUgB2oiAWtBBEoNAyADIAE\
2AgQgAxCEgICAAEUNBAwCCwJAAkAgBkHwAU8NACAFIQYMAQsgCiAFIAtBRWoiAWoiBmshBCABQQJ0QYCIgIAAaigCACAFKAIAcUEBaiEHCwJAIAcgBE0NAANAIAggAGsgBEkNBSAAIAYgBBCBgICAACEAIAMoAgA\
iASABKAIAIgkgAygCDCIFaiIGNgIAIAFBBGoiASABKAIAIgogBWsiATYCACADIAE2AgwgACAEaiEAIAFFDQUgAyAJIApqNgIIIAcgBGshByABIQQgByABSw0ACyAIIABrIQkLIAkgB0kNAyAAIAYgBxCBgICAACA\
HaiEAIAMoAgggBiAHaiIBa0EESg0CIAMgATYCBCADEISAgIAADQEMAwsgACACayAGQQF0QaCIgIAAai8BACIBQQt2IgpBAnRBgIiAgABqKAIAIAUoAgBxIAFBgA5xaiIHQX9qTQ0CIAggAGshBAJAAkAgAUH/AXE\
iCUEQSw0AIAdBCEkNACAEQRBJDQAgACAAIAdrIgEoAgA2AgAgACABKAIENgIEIAAgASgCCDYCCCAAIAFBDGooAgA2AgwMAQsCQAJAAkAgBCAJQQpqSQ0AIAAgB2shBCAAIQEgCSEGIAdBB0wNAQwCCyAEIAlJDQU\
gCUEBaiEEQQAgB2shByAAIQEDQCABIAEgB2otAAA6AAAgAUEBaiEBIARBf2oiBEEBSw0ADAMLCwNAIAEgBCgCADYCACABIAQoAgQ2AgQgBiAHayEGIAEgB2oiASAEayIHQQhIDQALCyAGQQFIDQAgBkEIaiEHA0A\
gASAEKAIANgIAIAEgBCgCBDYCBCABQQhqIQEgBEEIaiEEIAdBeGoiB0EISw0ACwsgACAJaiEAIAMoAgggBSAKaiIBa0EESg0BIAMgATYCBCADEISAgIAARQ0CCyADKAIEIQEMAAsLIAMoAgAiASABKAIEIAMoAgw\
iBGs2AgQgASAEIAEoAgBqNgIAAkAgAy0AEA0AQX4hBAwBC0EAQX0gCCAARhshBAsgA0EgaiSAgICAACAEC7YDAQd/AkAgACgCBCIBIAAoAggiAkcNACAAKAIAIgIgAigCACIDIAAoAgwiBGoiATYCACACQQRqIgI\
gAigCACICIARrIgU2AgAgACAFNgIMAkAgAiAERw0AIABBAToAEEEADwsgACADIAJqIgI2AggLAkACQAJAIAIgAWsiAiABLQAAQQF0QaCIgIAAai8BAEELdkEBaiIFTw0AIABBEWogASACEIKAgIAAIQYgACgCDCE\
EQQAhByAAQQA2AgwgACgCACIBIAEoAgQgBGs2AgQgASAEIAEoAgBqIgM2AgADQCABQQRqKAIAIgFFDQMgBiACaiADIAUgAmsiBCABIAQgAUkbIgQQgYCAgAAaIAAoAgAiASABKAIEIARrNgIEIAEgASgCACAEaiI\
DNgIAIAQgAmoiAiAFSQ0ACyAAIAY2AgQgACAGIAVqNgIIDAELAkAgAkEESw0AIAAgAEERaiABIAIQgoCAgAAiASACajYCCCAAIAE2AgQgACgCDCECIABBADYCDCAAKAIAIgEgASgCBCACazYCBCABIAIgASgCAGo\
2AgAMAQsgACABNgIEC0EBIQcLIAcLC6gEAQBBgAgLoAQAAAAA/wAAAP//AAD///8A/////wAAAAAAAAAAAAAAAAEABAgBEAEgAgAFCAIQAiADAAYIAxADIAQABwgEEAQgBQAICAUQBSAGAAkIBhAGIAcACggHEAc\
gCAALCAgQCCAJAAQJCRAJIAoABQkKEAogCwAGCQsQCyAMAAcJDBAMIA0ACAkNEA0gDgAJCQ4QDiAPAAoJDxAPIBAACwkQEBAgEQAEChEQESASAAUKEhASIBMABgoTEBMgFAAHChQQFCAVAAgKFRAVIBYACQoWEBY\
gFwAKChcQFyAYAAsKGBAYIBkABAsZEBkgGgAFCxoQGiAbAAYLGxAbIBwABwscEBwgHQAICx0QHSAeAAkLHhAeIB8ACgsfEB8gIAALCyAQICAhAAQMIRAhICIABQwiECIgIwAGDCMQIyAkAAcMJBAkICUACAwlECU\
gJgAJDCYQJiAnAAoMJxAnICgACwwoECggKQAEDSkQKSAqAAUNKhAqICsABg0rECsgLAAHDSwQLCAtAAgNLRAtIC4ACQ0uEC4gLwAKDS8QLyAwAAsNMBAwIDEABA4xEDEgMgAFDjIQMiAzAAYOMxAzIDQABw40EDQ\
gNQAIDjUQNSA2AAkONhA2IDcACg43EDcgOAALDjgQOCA5AAQPORA5IDoABQ86EDogOwAGDzsQOyA8AAcPPBA8IAEICA89ED0gARAJDz4QPiABGAoPPxA/IAEgCw9AEEAgAGQEbmFtZQE9BQARX193YXNtX2NhbGx\
fY3RvcnMBBm1lbWNweQIHbWVtbW92ZQMKdW5jb21wcmVzcwQKcmVmaWxsX3RhZwcSAQAPX19zdGFja19wb2ludGVyCQoBAAcucm9kYXRhADIJcHJvZHVjZXJzAQxwcm9jZXNzZWQtYnkBDFVidW50dSBjbGFuZws\
xNi4wLjYgKDE1KQAsD3RhcmdldF9mZWF0dXJlcwIrD211dGFibGUtZ2xvYmFscysIc2lnbi1leHQ=";var kBitMask=new Uint32Array([0,1,3,7,15,31,63,127,255,511,1023,2047,4095,8191,16383,32767,65535,131071,262143,524287,1048575,2097151,4194303,8388607,16777215]),
BrotliBitReader=class{constructor(input){this.buf_=new Uint8Array(8224),this.input_=input,this.buf_ptr_=0,this.val_=0,this.pos_=0,this.bit_pos_=0,this.bit_end_pos_=
0,this.eos_=0,this.reset()}static READ_SIZE=4096;static IBUF_MASK=8191;reset(){this.buf_ptr_=0,this.val_=0,this.pos_=0,this.bit_pos_=0,this.bit_end_pos_=0,this.
eos_=0,this.readMoreInput();for(let i=0;i<4;i++)this.val_|=this.buf_[this.pos_]<<8*i,this.pos_++;return this.bit_end_pos_>0}readMoreInput(){if(!(this.bit_end_pos_>
256))if(this.eos_){if(this.bit_pos_>this.bit_end_pos_)throw new Error("Unexpected end of input "+this.bit_pos_+" "+this.bit_end_pos_)}else{let dst=this.buf_ptr_,
bytes_read=this.input_.read(this.buf_,dst,4096);if(bytes_read<0)throw new Error("Unexpected end of input");if(bytes_read<4096){this.eos_=1;for(let p=0;p<32;p++)
this.buf_[dst+bytes_read+p]=0}if(dst===0){for(let p=0;p<32;p++)this.buf_[8192+p]=this.buf_[p];this.buf_ptr_=4096}else this.buf_ptr_=0;this.bit_end_pos_+=bytes_read<<
3}}fillBitWindow(){for(;this.bit_pos_>=8;)this.val_>>>=8,this.val_|=this.buf_[this.pos_&8191]<<24,this.pos_++,this.bit_pos_=this.bit_pos_-8>>>0,this.bit_end_pos_=
this.bit_end_pos_-8>>>0}readBits(n_bits){32-this.bit_pos_<n_bits&&this.fillBitWindow();let val=this.val_>>>this.bit_pos_&kBitMask[n_bits];return this.bit_pos_+=
n_bits,val}};var kCodeLengthCodeOrder=new Uint8Array([1,2,3,4,0,5,17,6,16,7,8,9,10,11,12,13,14,15]),kMaxHuffmanTableSize=new Uint16Array([256,402,436,468,500,534,566,598,630,
662,694,726,758,790,822,854,886,920,952,984,1016,1048,1080]),HuffmanCode=class{constructor(bits2,value){this.bits=bits2,this.value=value}},kCodeLengthRepeatCode=16,
MAX_LENGTH=15;function getNextKey(key,len){let step=1<<len-1;for(;key&step;)step>>=1;return(key&step-1)+step}function replicateValue(table,i,step,end,code){do end-=
step,table[i+end]=new HuffmanCode(code.bits,code.value);while(end>0)}function nextTableBitSize(count2,len,root_bits){let left=1<<len-root_bits;for(;len<MAX_LENGTH&&
(left-=count2[len],!(left<=0));)++len,left<<=1;return len-root_bits}function buildHuffmanTable(root_table,table,root_bits,code_lengths,code_lengths_size){let start_table=table,
count2=new Int32Array(MAX_LENGTH+1),offset=new Int32Array(MAX_LENGTH+1),sorted=new Int32Array(code_lengths_size);for(let i=0;i<code_lengths_size;i++)count2[code_lengths[i]]++;
offset[1]=0;for(let i=1;i<MAX_LENGTH;i++)offset[i+1]=offset[i]+count2[i];for(let i=0;i<code_lengths_size;i++)code_lengths[i]!==0&&(sorted[offset[code_lengths[i]]++]=
i);let table_bits=root_bits,table_size=1<<table_bits,total_size=table_size;if(offset[MAX_LENGTH]===1){for(let key2=0;key2<total_size;++key2)root_table[table+key2]=
new HuffmanCode(0,sorted[0]&65535);return total_size}let key=0,symbol=0;for(let len=1,step=2;len<=root_bits;++len,step<<=1)for(;count2[len]>0;--count2[len]){let code=new HuffmanCode(
len&255,sorted[symbol++]&65535);replicateValue(root_table,table+key,step,table_size,code),key=getNextKey(key,len)}let mask=total_size-1,low=-1;for(let len=root_bits+
1,step=2;len<=MAX_LENGTH;++len,step<<=1)for(;count2[len]>0;--count2[len]){(key&mask)!==low&&(table+=table_size,table_bits=nextTableBitSize(count2,len,root_bits),
table_size=1<<table_bits,total_size+=table_size,low=key&mask,root_table[start_table+low]=new HuffmanCode(table_bits+root_bits&255,table-start_table-low&65535));
let code=new HuffmanCode(len-root_bits&255,sorted[symbol++]&65535);replicateValue(root_table,table+(key>>root_bits),step,table_size,code),key=getNextKey(key,len)}
return total_size}function readHuffmanCode(alphabet_size,tables,table,br){let code_lengths=new Uint8Array(alphabet_size);br.readMoreInput();let simple_code_or_skip=br.
readBits(2);if(simple_code_or_skip===1){let max_bits_counter=alphabet_size-1,max_bits=0,symbols=new Int32Array(4),num_symbols=br.readBits(2)+1;for(;max_bits_counter;)
max_bits_counter>>=1,max_bits++;for(let i=0;i<num_symbols;i++)symbols[i]=br.readBits(max_bits)%alphabet_size,code_lengths[symbols[i]]=2;switch(code_lengths[symbols[0]]=
1,num_symbols){case 1:break;case 3:if(symbols[0]===symbols[1]||symbols[0]===symbols[2]||symbols[1]===symbols[2])throw new Error("[ReadHuffmanCode] invalid symbo\
ls");break;case 2:if(symbols[0]===symbols[1])throw new Error("[ReadHuffmanCode] invalid symbols");code_lengths[symbols[1]]=1;break;case 4:if(symbols[0]===symbols[1]||
symbols[0]===symbols[2]||symbols[0]===symbols[3]||symbols[1]===symbols[2]||symbols[1]===symbols[3]||symbols[2]===symbols[3])throw new Error("[ReadHuffmanCode] i\
nvalid symbols");br.readBits(1)?(code_lengths[symbols[2]]=3,code_lengths[symbols[3]]=3):code_lengths[symbols[0]]=2;break}}else{let code_length_code_lengths=new Uint8Array(
18),space=32,num_codes=0,huff=[new HuffmanCode(2,0),new HuffmanCode(2,4),new HuffmanCode(2,3),new HuffmanCode(3,2),new HuffmanCode(2,0),new HuffmanCode(2,4),new HuffmanCode(
2,3),new HuffmanCode(4,1),new HuffmanCode(2,0),new HuffmanCode(2,4),new HuffmanCode(2,3),new HuffmanCode(3,2),new HuffmanCode(2,0),new HuffmanCode(2,4),new HuffmanCode(
2,3),new HuffmanCode(4,5)];for(let i=simple_code_or_skip;i<18&&space>0;i++){let code_len_idx=kCodeLengthCodeOrder[i],p=0;br.fillBitWindow(),p+=br.val_>>>br.bit_pos_&
15,br.bit_pos_+=huff[p].bits;let v=huff[p].value;code_length_code_lengths[code_len_idx]=v,v!==0&&(space-=32>>v,num_codes++)}if(!(num_codes===1||space===0))throw new Error(
"[ReadHuffmanCode] invalid num_codes or space");readHuffmanCodeLengths(code_length_code_lengths,alphabet_size,code_lengths,br)}let table_size=buildHuffmanTable(
tables,table,8,code_lengths,alphabet_size);if(!table_size)throw new Error("brotli BuildHuffmanTable failed");return table_size}function readSymbol(table,index,br){
br.fillBitWindow(),index+=br.val_>>>br.bit_pos_&255;let nbits=table[index].bits-8;return nbits>0&&(br.bit_pos_+=8,index+=table[index].value,index+=br.val_>>>br.
bit_pos_&(1<<nbits)-1),br.bit_pos_+=table[index].bits,table[index].value}function readHuffmanCodeLengths(code_length_code_lengths,num_symbols,code_lengths,br){let symbol=0,
prev_code_len=8,repeat=0,repeat_code_len=0,space=32768,table=[];for(let i=0;i<32;i++)table.push(new HuffmanCode(0,0));for(buildHuffmanTable(table,0,5,code_length_code_lengths,
18);symbol<num_symbols&&space>0;){let p=0;br.readMoreInput(),br.fillBitWindow(),p+=br.val_>>>br.bit_pos_&31,br.bit_pos_+=table[p].bits;let code_len=table[p].value&
255;if(code_len<kCodeLengthRepeatCode)repeat=0,code_lengths[symbol++]=code_len,code_len!==0&&(prev_code_len=code_len,space-=32768>>code_len);else{let extra_bits=code_len-
14,new_len=0;code_len===kCodeLengthRepeatCode&&(new_len=prev_code_len),repeat_code_len!==new_len&&(repeat=0,repeat_code_len=new_len);let old_repeat=repeat;repeat>
0&&(repeat-=2,repeat<<=extra_bits),repeat+=br.readBits(extra_bits)+3;let repeat_delta=repeat-old_repeat;if(symbol+repeat_delta>num_symbols)throw new Error("[Rea\
dHuffmanCodeLengths] symbol + repeat_delta > num_symbols");for(let x=0;x<repeat_delta;x++)code_lengths[symbol+x]=repeat_code_len;symbol+=repeat_delta,repeat_code_len!==
0&&(space-=repeat_delta<<15-repeat_code_len)}}if(space!==0)throw new Error("[ReadHuffmanCodeLengths] space = "+space);for(;symbol<num_symbols;symbol++)code_lengths[symbol]=
0}var HuffmanTreeGroup=class{constructor(alphabet_size,num_htrees){this.alphabet_size=alphabet_size,this.num_htrees=num_htrees,this.codes=new Array(num_htrees+num_htrees*
kMaxHuffmanTableSize[alphabet_size+31>>>5]),this.htrees=new Uint32Array(num_htrees)}decode(br){let next=0;for(let i=0;i<this.num_htrees;i++)this.htrees[i]=next,
next+=readHuffmanCode(this.alphabet_size,this.codes,next,br)}};function prefix([offset,nbits]){return{offset,nbits}}var kBlockLengthPrefixCode=[[1,2],[5,2],[9,2],[13,2],[17,3],[25,3],[33,3],[41,3],[49,4],[65,4],[81,4],[97,4],
[113,5],[145,5],[177,5],[209,5],[241,6],[305,6],[369,7],[497,8],[753,9],[1265,10],[2289,11],[4337,12],[8433,13],[16625,24]].map(prefix),kInsertLengthPrefixCode=[
[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[6,1],[8,1],[10,2],[14,2],[18,3],[26,3],[34,4],[50,4],[66,5],[98,5],[130,6],[194,7],[322,8],[578,9],[1090,10],[2114,12],[6210,
14],[22594,24]].map(prefix),kCopyLengthPrefixCode=[[2,0],[3,0],[4,0],[5,0],[6,0],[7,0],[8,0],[9,0],[10,1],[12,1],[14,2],[18,2],[22,3],[30,3],[38,4],[54,4],[70,5],
[102,5],[134,6],[198,7],[326,8],[582,9],[1094,10],[2118,24]].map(prefix),kInsertRangeLut=[0,0,8,8,0,16,8,16,16],kCopyRangeLut=[0,8,0,8,16,0,16,8,16];var fixedLengthExtraBits=new Uint8Array([0,0,0,0,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,0,0,0,0]),fixedDistanceExtraBits=new Uint8Array([0,0,0,0,1,1,2,
2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13,0,0]);function freb(eb,start){let base=new Uint16Array(31);for(let i=0;i<31;i++)base[i]=start+=1<<eb[i-1];
let rev2=new Int32Array(base[30]);for(let i=1;i<30;i++)for(let j=base[i];j<base[i+1];++j)rev2[j]=j-base[i]<<5|i;return{base,rev:rev2}}var{base:fixedLength,rev:revfl}=freb(
fixedLengthExtraBits,2);fixedLength[28]=258;revfl[258]=28;var{base:fixedDistance}=freb(fixedDistanceExtraBits,0),rev=new Uint16Array(32768);for(let i=0;i<32768;i++){
let x=(i&43690)>>1|(i&21845)<<1;x=(x&52428)>>2|(x&13107)<<2,x=(x&61680)>>4|(x&3855)<<4,rev[i]=((x&65280)>>8|(x&255)<<8)>>1}function huffMap(cd,maxBits,r){let l=new Uint16Array(
maxBits);for(let i=0;i<cd.length;i++)cd[i]&&++l[cd[i]-1];let le=new Uint16Array(maxBits);for(let i=1;i<maxBits;i++)le[i]=le[i-1]+l[i-1]<<1;let co;if(r){co=new Uint16Array(
1<<maxBits);let rvb=15-maxBits;for(let i=0;i<cd.length;i++)if(cd[i]){let sv=i<<4|cd[i],freeBits=maxBits-cd[i],startValue=le[cd[i]-1]++<<freeBits;for(let endValue=startValue|
(1<<freeBits)-1;startValue<=endValue;startValue++)co[rev[startValue]>>rvb]=sv}}else{co=new Uint16Array(cd.length);for(let i=0;i<cd.length;i++)cd[i]&&(co[i]=rev[le[cd[i]-
1]++]>>15-cd[i])}return co}var fixedLengthTree=new Uint8Array(288);for(let i=0;i<144;i++)fixedLengthTree[i]=8;for(let i=144;i<256;i++)fixedLengthTree[i]=9;for(let i=256;i<
280;i++)fixedLengthTree[i]=7;for(let i=280;i<288;i++)fixedLengthTree[i]=8;var fixedDistanceTree=new Uint8Array(32);for(let i=0;i<32;i++)fixedDistanceTree[i]=5;var fixedLengthMap=huffMap(
fixedLengthTree,9,1),fixedDistanceMap=huffMap(fixedDistanceTree,5,1);function decodeBlockType(max_block_type,trees,tree_type,block_types,ringbuffers,indexes,br){let ringbuffer=tree_type*2,index=tree_type,type_code=readSymbol(trees,
tree_type*1080,br),block_type;type_code===0?block_type=ringbuffers[ringbuffer+(indexes[index]&1)]:type_code===1?block_type=ringbuffers[ringbuffer+(indexes[index]-
1&1)]+1:block_type=type_code-2,block_type>=max_block_type&&(block_type-=max_block_type),block_types[tree_type]=block_type,ringbuffers[ringbuffer+(indexes[index]&
1)]=block_type,indexes[index]++}function decodeMetaBlockLength(br){let out={meta_block_length:0,input_end:0,is_uncompressed:0,is_metadata:!1};if(out.input_end=br.
readBits(1),out.input_end&&br.readBits(1))return out;let size_nibbles=br.readBits(2)+4;if(size_nibbles===7){if(out.is_metadata=!0,br.readBits(1)!==0)throw new Error(
"Invalid reserved bit");let size_bytes=br.readBits(2);if(size_bytes===0)return out;for(let i=0;i<size_bytes;i++){let next_byte=br.readBits(8);if(i+1===size_bytes&&
size_bytes>1&&next_byte===0)throw new Error("Invalid size byte");out.meta_block_length|=next_byte<<i*8}}else for(let i=0;i<size_nibbles;i++){let next_nibble=br.
readBits(4);if(i+1===size_nibbles&&size_nibbles>4&&next_nibble===0)throw new Error("Invalid size nibble");out.meta_block_length|=next_nibble<<i*4}return out.meta_block_length++,
!out.input_end&&!out.is_metadata&&(out.is_uncompressed=br.readBits(1)),out}function copyUncompressedBlockToOutput(output,len,pos,ringbuffer,ringbuffer_mask,br){
let rb_size=ringbuffer_mask+1,rb_pos=pos&ringbuffer_mask,br_pos=br.pos_&BrotliBitReader.IBUF_MASK;if(len<8||br.bit_pos_+(len<<3)<br.bit_end_pos_){for(;len-- >0;)
br.readMoreInput(),ringbuffer[rb_pos++]=br.readBits(8),rb_pos===rb_size&&(output.write(ringbuffer,rb_size),rb_pos=0);return}if(br.bit_end_pos_<32)throw new Error(
"copyUncompressedBlockToOutput: br.bit_end_pos_ < 32");for(;br.bit_pos_<32;)ringbuffer[rb_pos]=br.val_>>>br.bit_pos_,br.bit_pos_+=8,rb_pos++,len--;let nbytes=br.
bit_end_pos_-br.bit_pos_>>3;if(br_pos+nbytes>BrotliBitReader.IBUF_MASK){let tail=BrotliBitReader.IBUF_MASK+1-br_pos;for(let x=0;x<tail;x++)ringbuffer[rb_pos+x]=
br.buf_[br_pos+x];nbytes-=tail,rb_pos+=tail,len-=tail,br_pos=0}for(let x=0;x<nbytes;x++)ringbuffer[rb_pos+x]=br.buf_[br_pos+x];if(rb_pos+=nbytes,len-=nbytes,rb_pos>=
rb_size){output.write(ringbuffer,rb_size),rb_pos-=rb_size;for(let x=0;x<rb_pos;x++)ringbuffer[x]=ringbuffer[rb_size+x]}for(;rb_pos+len>=rb_size;){if(nbytes=rb_size-
rb_pos,br.input_.read(ringbuffer,rb_pos,nbytes)<nbytes)throw new Error("copyUncompressedBlockToOutput: not enough bytes");output.write(ringbuffer,rb_size),len-=
nbytes,rb_pos=0}if(br.input_.read(ringbuffer,rb_pos,len)<len)throw new Error("copyUncompressedBlockToOutput: not enough bytes");br.reset()}function decodeVarLenUint8(br){
if(br.readBits(1)){let nbits=br.readBits(3);return nbits===0?1:br.readBits(nbits)+(1<<nbits)}return 0}function decodeWindowBits(br){if(br.readBits(1)===0)return 16;
let n=br.readBits(3);return n>0?17+n:(n=br.readBits(3),n>0?8+n:17)}function jumpToByteBoundary(br){let new_bit_pos=br.bit_pos_+7&-8;return!br.readBits(new_bit_pos-
br.bit_pos_)}function readBlockLength(table,index,br){let code=readSymbol(table,index,br),{offset,nbits}=kBlockLengthPrefixCode[code];return offset+br.readBits(
nbits)}var lookup=new Uint8Array([0,0,0,0,0,0,0,0,0,4,4,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,8,12,16,12,12,20,12,16,24,28,12,12,32,12,36,12,44,44,44,44,44,44,44,44,
44,44,32,32,24,40,28,12,12,48,52,52,52,48,52,52,52,48,52,52,52,52,52,48,52,52,52,52,52,48,52,52,52,52,52,24,12,28,12,12,12,56,60,60,60,56,60,60,60,56,60,60,60,60,
60,56,60,60,60,60,60,56,60,60,60,60,60,24,12,28,12,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,
0,1,0,1,0,1,0,1,0,1,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,2,3,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,
2,2,2,2,2,1,1,1,1,1,1,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,
2,2,2,2,2,2,2,2,2,2,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,
3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,
4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,
5,5,5,5,5,5,5,5,5,5,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,7,0,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,
16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,
24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,24,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,40,40,40,40,40,40,40,40,40,40,40,40,
40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,56,0,1,
2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,
58,59,60,61,62,63,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,
51,52,53,54,55,56,57,58,59,60,61,62,63,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,
44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,
37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,6,6,6,6,7,7,7,7,8,8,8,8,9,9,9,9,
10,10,10,10,11,11,11,11,12,12,12,12,13,13,13,13,14,14,14,14,15,15,15,15,16,16,16,16,17,17,17,17,18,18,18,18,19,19,19,19,20,20,20,20,21,21,21,21,22,22,22,22,23,23,
23,23,24,24,24,24,25,25,25,25,26,26,26,26,27,27,27,27,28,28,28,28,29,29,29,29,30,30,30,30,31,31,31,31,32,32,32,32,33,33,33,33,34,34,34,34,35,35,35,35,36,36,36,36,
37,37,37,37,38,38,38,38,39,39,39,39,40,40,40,40,41,41,41,41,42,42,42,42,43,43,43,43,44,44,44,44,45,45,45,45,46,46,46,46,47,47,47,47,48,48,48,48,49,49,49,49,50,50,
50,50,51,51,51,51,52,52,52,52,53,53,53,53,54,54,54,54,55,55,55,55,56,56,56,56,57,57,57,57,58,58,58,58,59,59,59,59,60,60,60,60,61,61,61,61,62,62,62,62,63,63,63,63,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]),lookupOffsets=new Uint16Array([1024,1536,1280,1536,0,256,768,512]);function decodeContextMap(context_map_size,br){let max_run_length_prefix=0;br.readMoreInput();let num_htrees=decodeVarLenUint8(br)+1,context_map=new Uint8Array(
context_map_size);if(num_htrees<=1)return[num_htrees,context_map];br.readBits(1)&&(max_run_length_prefix=br.readBits(4)+1);let table=[];for(let i=0;i<1080;i++)table[i]=
new HuffmanCode(0,0);readHuffmanCode(num_htrees+max_run_length_prefix,table,0,br);for(let i=0;i<context_map_size;){br.readMoreInput();let code=readSymbol(table,
0,br);if(code===0)context_map[i]=0,i++;else if(code<=max_run_length_prefix){let reps=1+(1<<code)+br.readBits(code);for(;--reps;){if(i>=context_map_size)throw new Error(
"[DecodeContextMap] i >= context_map_size");context_map[i]=0,i++}}else context_map[i]=code-max_run_length_prefix,i++}return br.readBits(1)&&inverseMoveToFrontTransform(
context_map,context_map_size),[num_htrees,context_map]}function moveToFront(v,index){let value=v[index];for(let i=index;i;i--)v[i]=v[i-1];v[0]=value}function inverseMoveToFrontTransform(v,v_len){
let mtf=new Uint8Array(256);for(let i=0;i<256;i++)mtf[i]=i;for(let i=0;i<v_len;i++){let index=v[i];v[i]=mtf[index],index&&moveToFront(mtf,index)}}var BrotliInput=class{constructor(buffer){this.buffer=buffer,this.pos=0}read(buf,i,count2){this.pos+count2>this.buffer.length&&(count2=this.buffer.length-this.pos);
for(let p=0;p<count2;p++)buf[i+p]=this.buffer[this.pos+p];return this.pos+=count2,count2}},BrotliOutput=class{constructor(buf){this.buffer=buf,this.pos=0}write(buf,count2){
if(this.pos+count2>this.buffer.length)throw new Error("brotli output buffer is not large enough");return this.buffer.set(buf.subarray(0,count2),this.pos),this.pos+=
count2,count2}};var codeLengthIndexMap=new Uint8Array([16,17,18,0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15]);function bits(input,pos,mask){let o=pos/8|0;return(input[o]|input[o+1]<<
8)>>(pos&7)&mask}function bits16(d,p){let o=p/8|0;return(d[o]|d[o+1]<<8|d[o+2]<<16)>>(p&7)}function shft(p){return(p+7)/8|0}function gzipStart(input,i){if(input[i++]!==
31||input[i++]!==139||input[i++]!==8)return 0;let flag=input[i++];i+=6,flag&4&&(i+=(input[i+10]|input[i+11]<<8)+2);for(let zs=(flag>>3&1)+(flag>>4&1);zs>0;zs-=+!input[i++])
;return i+(flag&2)}function gunzip(input,output,inputIndex=0,outputIndex=0){let out=output??new Uint8Array(1024);if(!(input.length-inputIndex))return out;let payloadStart=gzipStart(
input,inputIndex);if(payloadStart===input.length-8)return out;if(payloadStart>input.length-8)throw new Error("unexpected EOF");let pos=payloadStart*8,final=0,lengthBits=0,
distBits=0,lengthMap,distMap,totalBits=input.length*8;function ensureSize(length){if(!output&&length>out.length){let old=out;out=new Uint8Array(Math.max(old.length*
2,length)),out.set(old)}}do{if(!lengthMap){final=bits(input,pos,1);let type=bits(input,pos+1,3);if(pos+=3,type)if(type===1)lengthMap=fixedLengthMap,distMap=fixedDistanceMap,
lengthBits=9,distBits=5;else if(type===2){let hLiteral=bits(input,pos,31)+257,hcLengths=bits(input,pos+10,15)+4,tl=hLiteral+bits(input,pos+5,31)+1;pos+=14;let lengthDistanceTree=new Uint8Array(
tl),codeLengthTree=new Uint8Array(19);for(let i=0;i<hcLengths;++i)codeLengthTree[codeLengthIndexMap[i]]=bits(input,pos+i*3,7);pos+=hcLengths*3;let codeLengthBits=Math.
max(...codeLengthTree),clbMask=(1<<codeLengthBits)-1,codeLengthMap=huffMap(codeLengthTree,codeLengthBits,1);for(let i=0;i<tl;){let r=codeLengthMap[bits(input,pos,
clbMask)];pos+=r&15;let symbol=r>>4;if(symbol<16)lengthDistanceTree[i++]=symbol;else{let copy=0,n=0;for(symbol===16?(n=3+bits(input,pos,3),pos+=2,copy=lengthDistanceTree[i-
1]):symbol===17?(n=3+bits(input,pos,7),pos+=3):symbol===18&&(n=11+bits(input,pos,127),pos+=7);n--;)lengthDistanceTree[i++]=copy}}let lengthTree=lengthDistanceTree.
subarray(0,hLiteral),distanceTree=lengthDistanceTree.subarray(hLiteral);lengthBits=Math.max(...lengthTree),distBits=Math.max(...distanceTree),lengthMap=huffMap(
lengthTree,lengthBits,1),distMap=huffMap(distanceTree,distBits,1)}else throw new Error("invalid block type");else{let s=shft(pos)+4,l=input[s-4]|input[s-3]<<8,t=s+
l;if(t>input.length)throw new Error("unexpected EOF");ensureSize(outputIndex+l),out.set(input.subarray(s,t),outputIndex),outputIndex+=l,pos=t*8;continue}if(pos>
totalBits)throw new Error("unexpected EOF")}ensureSize(outputIndex+131072);let lms=(1<<lengthBits)-1,dms=(1<<distBits)-1;for(;;){let code=lengthMap[bits16(input,
pos)&lms],sym=code>>4;if(pos+=code&15,pos>totalBits)throw new Error("unexpected EOF");if(!code)throw new Error("invalid length/literal");if(sym<256)out[outputIndex++]=
sym;else if(sym===256){lengthMap=void 0;break}else{let add=sym-254;if(sym>264){let index=sym-257,b=fixedLengthExtraBits[index];add=bits(input,pos,(1<<b)-1)+fixedLength[index],
pos+=b}if(!distMap)throw new Error("invalid distance map");let d=distMap[bits16(input,pos)&dms],dsym=d>>4;if(!d)throw new Error("invalid distance");pos+=d&15;let dt=fixedDistance[dsym];
if(dsym>3){let b=fixedDistanceExtraBits[dsym];dt+=bits16(input,pos)&(1<<b)-1,pos+=b}if(pos>totalBits)throw new Error("unexpected EOF");let end=outputIndex+add;if(outputIndex<
dt)throw new Error("unexpected dictionary case");for(ensureSize(end);outputIndex<end;outputIndex++)out[outputIndex]=out[outputIndex-dt]}}lengthMap&&(final=1)}while(!final);
if(outputIndex<out.length){let nextBlock=Math.ceil(pos/8)+8;gunzip(input,out,nextBlock,outputIndex)}return output?out:out.subarray(0,outputIndex)}var dictionaryGz64=`
H4sIAAAAAAAAAzy96XIcx7Uu+tuI4DuU2meLxDbRAElNJgYHR0neGrgFyr7bPg5FdlV2dwHVVa3KKoBN
SRHggIHgAFKcBc4zJQIgOGIggYjDF6D+kf8U56K6GxH3Ie73rYRsGRLQnZWVwxq+tXKtlYlf0V40GAZ+
UQe6mBSU2+9GnvZUokw5GozCoGb8RLt+UouqOuxLTRL4/boYaz0Yxf2J3pfUtIqjAR0XIq8W4JdiFFcK
UdRfDVQt8Ad04Ie6rINqOapo43u6EsV81guisJSUdWXA14NFP/SqqoT31kwxDYKyVl6i44pWblnFWhXj
qJLEqa6ouF8VAp1Wo7Dsl8oYpw5U6IV60OgBHYYYj6uMLkRJuRqZJDXaqyhPl9GmrPHeskpCVdGf+WF/
IYhKxt+vC2iP8aFdP/r3QzwTr291/lSOAk+Hnhn0k/IX6B/D8AbRh/FLYYK2ZTWgS+jLaB26KgiqKikP
avw3SE1Fh2nRDypVFSd9kR8mZd8EvklKUYSxam8Q8xzUBt8VTAVzV4GJMJwo9t0y3m8CZZJEK0y3Uivi
mX4/LA36QaDx+aCKvQKeLfqx3oM16w+jQYUO89WwVMH6J5hsECmvhLU3OiiGUaIrqVsuaq5FWIsjt993
ozAKXR1gn8rYE8/X3ifYnzgNdBnrpvrUPj8sRm6QFgI1aAJtTFkFRcM9RF/7o1Bv6uj4D/zHuNigvaCj
WLm6EKTY/zQe1Lq/iL/LIJoS1gmbiP3G2Ms6xJr09+tqUlUGnfrVOIoqn+z9/DPQS7i3VgU9olM80691
tRioEuinH6vjFTGfBOONsecJaLYvrVQTrJaH/jAGfA8KBi1i9LV+rBXWISliX1SaRKCNOO+ChlTQD7qu
DmBNPPRfAa1jR5MkjcNChB/QCTghiCOj0zjYYLDwcRRoPApSTAyWG3ursY+Bl++rlsAalQEV1/BMAloO
DQjGi6Pq30DTblStbcp35LraVY9JsBABdsPHy7A+VfBZvuQXsQaJa8xfSrGq4Q3hu6WkM8Z+YIxJgHka
5aM75eEdDvYv6IvKIWikvxrFmJtJ1n+9rc0DXXa1F3qqURQXOG+s4df53vwg6KYCft1c3df5KfYyVmH/
IPoeVCFoKCAxef/s+FdnVaXBINbbpLH+XxvW/3FQ+UkFewPaM6VImxJ4AltTqmIs77S1OQHoJw39BPvG
fvpBh5VByI99lSBnyNOY4uaO6j4sHcY+iPlGQTEK0acfGFXEt+hZVY0LORCj72IQDRZUoWaqKjTgi/cw
3g/wA9YxoP0EfBcM+v0+ZEJiEhBO7GP6pfYAPDioVX+CvdgNmQO+x5qEBnvYj+2uxWlo+tKgBknWvwn9
lSIVlCACDN6nvZL2ve6c0Yl5H9/l+8xf3sOY/aKzwUQR9hFyAnSYpAW9X5MaQoxDe6DpBNwcYetAXnFl
00fVfS5kQBnrXsA49oOWByIssjK1GDwLmgyqGKOP9XJB/1vwrj7sfaJKpuAnBrQVgPmSfgiwELTbhQUu
YdH+2vvlF16a1L6gfFGBrkUp1j3BEvlhn9q/36VsqmlT9E15cHAwH/sGfRZMNdYDmzAP/K03Y2LbwY8e
xrGlo2NjAXsOKsDY4hCyxCtE+/JF5ccBxoP1Yt9xX4o5a7fsFze8UwWd6QE/+F8bcqCJuBLgWQ/0UIV8
3tjR0cFZerEaLKdgimqUFNPQK4CPyrEuQrIE/bpmEvRRBr2D9yHXdbAJxGhSP8GjwVe9vTmKfOxJ7eNd
e3NYM6180ByH5HsGS9sZqoFaCQyR+FXzxz//+c8YB2SjVwO/m9ZO54dqufoXyO4AfB0MQsHsL2/N/rN9
XYsD4QR5FeRbWrZ9iH6qqSlDkyRYmk4XNPCf7V3tZWi4D7FGkDFJDBnmvPuuA20SYD+hXUBVGETFh4zq
96sJ9h86Cvoh0CXQTBWb8R7WdF3LuhaX9A2ZkMdgugpxjwaDVrDXpdSHnA6wUQavBpMoSqSo0u5XSu/+
8aPNQQpdi36xlJ0gqloJ9FZOKpQSgRenpd1f7doVQj6FWMO/gFgDUiHWfoA6ALyF9XNA/3Gsg1oBOsiA
Vry0X4fKKFdV9SBoo5QGxb2bt2wtg9ZA90kJMgXCH7ovjSGvapsw//XrWztbO3M9FQOh5YN//NgzkC8F
Dc6BHN+76aOt2HpDBsD8gw+wiEXQw/8dumgKUc1AhuTRRW7Pl717CxhPP/autfOHH6C8alg3b8PX/9X6
bao87E29DQq3Df+D0K/imXXAHcneTX/eOuC7kH5ezdOFpAcTgywLQs1xRoN7N32w1YNs0wMq2Lvpw60B
1h90C3JUQRX8E0YDCvxgSjrUzv8dOmOiImRTRSe+yHHTVd4C2ZjGReCAKnRJVxL3QOf6rd+/swH/1RhX
swB6gnyJOzpaOyt+0O+0tfX4cRQC53geeGsQ+2QiP6imiWnvM+3ABrW9mzdv/bR3+xd7N3dsVZ6qYK3w
rs09fRCC6zc666Fik72bN211MB/oWYh6X1UgW7raqz0mSoPPPv1iF/gReCXGGry3tau8qecjrC1EQNef
Qad7O97bWgHW2vreB/8ADWg/dMv/A8wF8uKYV9a3toKuY+xJSUOngrRC4J7Q27rlw398ExW/Wf+v1k7Q
1ka0bSSQiTXihmgwKIAXtr7/wT/+qgbUFryv5fsfWv5jx5b/2LrlvX/06WJx1/+z51PI0vKAD3UH0jbA
F+hj9duUOhT8APqBrkqwdvkC6NADvZaBRSAvgJHCZOuWD/7xyd69e9o2d2wqRtDU6GPXFzudfRA4W99/
7x/bv9z5Px766Gz5oUXv89H+/X9AvxnQTrL+h9ZOYJEErN6pgOZ++KGr/Z/+v/KfQf/0V/7Po0G8JwHN
Kc8zkBYB2HFfZ8sffoDIikLsZR6KoaPj/VasRa0Pot6AqMCxkLNREWvR6mzu6ACNg4exGIB/wKngibjm
Yl+TGihLA1P4UZiHMnOh50p4L3Ri/n2s055yfifkAaCe4KsQfN0PWoGmUSH04T7QiQu6b/Ggc93Ar7ZC
+HyI57AOHTv/ttN8+K+ergR8SQTs/+lPrYPYN4CMqArlEVUTqPxA79723wZ0ErZt/mBvQHkOWv/6q8+c
QhoAl0f9nT+sa/lk17ad4LlWVShAXqtww6Y/fwR8VqZQ6Gr3QVuQJSlxNHCCX9Xft7W809GxuTUE0P/n
pn91/vNfnS2fRSUHeiVZ1/KHP0BflqBTKwXIp9bv1rV0kCawD/3R1v8Pcg1r3bPObG1vd/AgpCLxbWlD
63ctaOpAb67H9KpeqqD/VJL/656PW7Gx36ZRgv+2gMchIX9YB1J4Dz/v4+cD/HyIn4/w8+fNHfLPJvxs
xs8W/KDdZrTbjHab0W4z2m1Guy1otwXttqDdFrTbgnZb0G4L2m1hf/hsE77bhDab0LYDz3Tg2Q5814E2
HWjbgWfQARYDP2iHf4HQ8PMRfj7Ezwf4eR8/7+FnC34242cTftDuI7T7CO0+QruP0O4jtPsI7T5Cu4/Q
7iO0+wjtPkS7D9HuQ7T7EO0+RLsP0e5DtPsQ7T5Euw/R7gO0+wDtPkC7D9DuA7T7AO0+QLsP0O4DtPsA
7d5Hu/fR7n20ex/t3ke799HufbR7H+3eR7v3MeMOzvq9TVv+DLWEyeN/wKxR5dV1WBOJJuiqAsckkReV
gctdCCz1ajYq+BDQr6aUMq+mBnwPesMQcUWQSxEtEvyuXOyt5/dFsN0i4NQQupgWBaQpODYoRd+mr+4T
1YboEzoCUACcAx1UUH18H8k5UqVUVVNAzDACSwJ7Q4YFqU9VByOnFsGeUBCOcdXH+wt4Z8AGQeT5Efgi
5rj8189fP3z9Ej9Lr1/8OvT64a9Dvx769aB89vT1Mj5dwl9zaPUSvz+Rv5ZeP8N3S/hk7tfh15fR9in+
mf31KHo4+vrHX4/+egDfPsLvj/Dfy+zj9ezrq/j3InrCU6+vvb6Fz5++voS2B9Huinz6Av0/fH0eP2fw
c/nXQ/h8Fu97+voC3v/09fzrl/jsBf65gecOvX729sDb8Tc33468HX5zFz/zbw+9PYy/x97MvpnBN3fx
/ZG3o2/H3h5+O4yfQ/iEv4++uffmMX4//OY2nh2VPsbfHsQzo/jsF/R0j79J23H8fhht+d9Db55Ir8No
P/x25M3P+GwcbUbeTMkTw/jmCd7+BNjdJNh4HQWwphOY5bCDsTtAdbT6CTkKxIcxvzXU/rTsAX9AQ7At
fLfow3ImqIyrNHOhooHyYG0BkcFMh0iIPeA/owFq0yo9BobuAgNypBEHc38Qv9Bki60ABjCk5Q47uwqJ
DuyD9+o4hmEcQveqQpQm9AsAWCYBrcFAzP4ENgmkGYxQoMO4JO4FI7Y5qYew2YVZ6qbGhdET0+gLCjRj
CNFggwiVKXolYLcr2jsVvLvmU7PSW2AAv0PaoewerwfagJ4BHAI+gJJ/F4CxE/OAiR3Frq5SQdOQhkYr
+aEq4gnoUj8Blkw1vRn4ArgGqlPvSyJAVyJk9IxP8WyYAMQbU0j9IBHTF0pAA32lXg3M6NG8Dj1DUxP/
xdKVYQrT5WLAmlBrUMdoDOhDV4BHP0WIVRvQQLmmXPT3wbzGgMII6C+m5wXYFDgLOlIFMQzsmBat+TaF
fsaSVHU5ragQWpquC1/8C9DO0PZeARzpwrRxKVqw4sDo5QB2USjGzyBEjaZDx9CbYjx2DRER6wKmD2s+
Tcowk/AsXmew2El5kO4ZTtoD6bnEYgmXM60ksCcoVOKEzpTaDkiGflpwMX1L2FBYqoGqaSKPuMZ31FIx
07lMLhY2webFDkAt6aqaVmkeG1WtBrVPub8F4KpSWoVwpJ+E1IResKaG5rjBBsUQUNhaCsJ+ulpophFw
AxqYFI9VlTyL7klbIb0uIYmGviPt7SWxcuDmY3IARFsIfEBvToSFLSrQL/1KNZWCCLlbBtMPNH0V7Zyg
R2+W8QB3a7DKAhpLKulLYb4mZfooYFeakIMu0E3gRvQn0BnHCWp6RIxbc/lvgGM6WAwla/8gtxl4TodV
X7uE9X5QxEQ1zUpyHvS8X4HJqkgdPoxAwh40BynTZadJPWC/1C0XuM5xVAMqMv0amwcUg/mRLMBgDlcC
YD0py44SXdWiYhEk4UZVzcWEiQUWB3rgTluvHMRCTH8I9EecxERTCrY4phqF2FARMjAxCHd7KTI+I9WB
Vqu1yHVhaupishW43ZRBxQnXACYlGYd+N5PGgDtFvpIEjI3mWqVJ1IndSXSe9leFTAJjTwX/Q8oxeBmm
CnSLJR7Ep3gvzd4QUtCnc8Itf8X+6IqEhIzdMsGPpqfP0M1ovCgtwJKqhW4CbqIVHg1iL3WxRjaA9QKz
mHYpKGEAGwrepbfS7CBf9lJyEXjX+sTTCDsqAM5zdQct8F6KzSr4M6DfBSCXEkEkNQx4CnPrBDX09Bi6
5IyicwKbZzSRK+V4KIPGBlSxhPgzoYvV0MfGb2tkMNjk2HxDXy8Fd0zuDkswoLf0cMtKBN3tlRTyl5vs
7SFzol3oJRGkD2CE722gA7RAjwg9fuylCCPNJ3kHgXh8a8U1/xqMJrR12tthgimPBlqpVk12UcrTWu3c
RWKlLzjn0rqDdAwTceXCvMj1kImB+NUAnRiwhP392pQAPBIM972eOKJjGN/W2MFG0R2ENJ4bU3f4JRjR
g5DQngIBY0GM7qFHRofffN377h+3/LmTWHffNyRqKAIMLewD5fepfXlFq8GAZcp0vTn0HRO8Q56G0Kah
Gsj10AkQiteL3kSQBVYD8j6Ke6l7iDKxgxAK9BObPlUV8RDA7PZBc+CUWFHlYB6bexRsOGAvMCO4KFa5
tvb2v9MFauiHMnQcmz1kYswyKVPnhXRO/MVgAAmYlyQI8EUJl9D9WsTOaKiywVwP1h+MHaeUsVD0f6M+
303JkA91wi1pgflcc75roUeSHnNDtxZJBavtgQa+5WInsfgMC1FMxz9kB4YLYUu/SEKq1H68mSaV+LPp
0zM7yNjgbkg4SnSeExg6lOgIxVrT510hu1CrUZ76RtzbXkrRrPcpU4zB7XSPbPz+ezFUqjmMFZtHt0Qu
onuhqxC39xQxr9jQJ+fpalJ27AkA2NSllOdpgzgvOyFjSiHdVGaQo+JoOyFcunN0X0NlYUafY+ZOPp/v
agd0DUsFTpqHIA49h508VgB5x3EN0gLErovUFSX9Dc9B8hXSBmCIwrfYripPUOSgoKs9iXvo/jEcvKNA
IRRANHUDiLB94BI6Dco8pTFUuC59zY6BEDeAaqG4ho2zAZRKJ7r3DTEEXZ9GsDtJqF9OYoQZyecenQCd
g1QnmJvRG1o7c852wiM8mu7rozu+CpkY0MnT09rpFze0Uch6CsAR8Mro3YRWmD3PXfZps5eqEkqCk9GV
noKKcz15E7vdCSUDBFh3ziU6LIPWapvfE9GXpFUfdFkjDquC6TEJkIb4qg1lRx4CXfP4QAf0D5p215h2
nkB08ogCAiUtFgs+OqVn39D919EPTlOwY9e10KsPTKNT3e1890PnR+IF5JHKd7R/FQ+bXM7XB1mVebzl
xORnglRDz3KupspR1Epn+TYiUJ5WGTDiph7YQGmJDmax0rtps5gfWrGCdHR2VilV6FI0PF8wHfs+6Ojg
qUFO/LgFqo5EYcEqPkQZ0VsAButqp3MZM4JwauPmkaTymEfLHypkEgf2/p93b/vvrvY4Kum4SLf+DvLM
ZjpMechj6EnqAmMmCX3xZjPHAggW9rc633/vBPQM8jQn+GMHRJoDcnJ4bucNcsUp4Dr71Nb/96DxQdVd
9NzHgA41HnvAfiP8xYJVE+qZ7ZSdrc473Y5HzEqvB10tFaijfl2rwLwMeKKWpxvbqRI7g6fDGj2Jhggn
t4nLMUhATg9WpXfvtq/2krYcHzg23OjAlqc7oYUANz/gAwyIKxXyJQRfQsvwAIzQOgqr5F/yTEvUBtzC
Uwk5ajHUlA6dbyG9Lt8pLyro9dxM3+ve1EGF0MnjOie/OV/xeYiWo9sbUAPbs4OYqwBxqDdzpNjk1j/x
l+/pxAb/QROXyeKbNnfkHKpYiL6edS1UEN2eDxBAjscXWHDKzpY/FotFMBEgCxFejvAByhqPtdL7vEl4
ATirGlqHM+whbsUhHlW4XMQcJy2nQ6YNvNbm0dBqeTdIOul5NVvf++gfXTy7bYtTMBpPnhwqSKD1fjEV
qqbbyeU6oQygj7hqm3giAfGvQrrRI0rD7qj7PzbvdiiNYJoXdJdfKTn4yfVsdIp9hr85Oa7f53uj6nae
2OVCPRjUdmJP+t39WrCyHxArk0ne7ymqb3M9+8ttbripA7vZtinX2kkU3s3TQui3NKhRlhg6kzqxel3v
0GMRODz0gLJbJ7vv9NGWIMc73K08OHddyyBxCc8+TEpx4/GoowCm6U/IW+CjnMMzWuBnDI1OEPD3t6DR
NKr4JoItAhnqaTnboWfEVFMaoK9mIzpNXl1PfEhcoIBE0SciMJ6nk6DMFHKGfpSYQ1PorAKRCrhagcqK
1Lfpqyl6VYx59TiIVC31VFHz+IHeEACjhHZmhFElkaGHxQgF84w2UvR2BGmJR2S1iEeT1gGCFSECAF0Y
+lQ5PoUBvZoyHIsCQEs9cdrQeo+AfHVIvAi7ySPDEuzp+NV1wCLO2PXjvsiI20bFRFaAFmk1KtONKmSA
t0FnAJpHUO/KhDzGJzTTnKoCB2oerfniB4IocX1VBLTk8ZEPuIeFrUJSRIUU0yS6jhVILOCfiigSKCfe
j34LNOIwBJABXvTqcSXiJKM+/glc82qhzCZcgxrgv6sqaR8wMtBQXEypSPCiqAT7QPkl4OIBrgsdWAB8
WHzuJZa3gveAtqCvsXd0WYVhBAEGAOVizOAeumANFsenU6oMTRabCKAXK4VVBTO+ehxCcu2P6FgQ35QZ
4JhVNaphpCFBFhiOn0Uu2DmW4yPYSBgLhYjLx+jWMvSShCSa8NV12ny+2ECwnUBGrgxX0ZYMSBuYO+wA
DAOrAXStCZN1FZoYapHd4GnGQtAtBnRLLxpoqBTQ88ZXYyEqCiKZ1rFdwNAHVX9r32EUjSA3KtOpN+Cr
PghfIOhX96lzSPIxbGLQTZ8CeYOeYX6pgBpZB5pmMNCckj0EWI1MkPK4HpuMrgKuG56ghR3TTyiExDAG
lwedA3g5RgUi8aIBYCZDt59RlULEQ1uP7XxFbCu8oEwKqx0AuQ+rC9lPIw7T812FxXg11RfxVdgypYWn
KArABn5sUh1wBJEpiseGHkZut0yQ6wjLnf4o7qqCRRYRlinSbkLdEGif4ReFKKALE6sGIgT44oBeHZB9
cxkHgydga4AY2CMHdJ07jQ54LkXXJyXIfVInmZ18gplQKSkCZvzmir2VgOHRFSULaK2GdcMmBRWgy4gA
UpypNCuAUHxMi9OH7AJlYxIQ+JQlwPNVccaKwaZEqBmfx7jcMtobAOYQPPhY033TR+SoFV2y5l3aqp1e
RC2NjqHwCXpS61QDDRk652qGwxd1UeChTBxrgeEuT6/TKg1fkB4MW8qetAK1hadCmLqUPIQ1oEBYBtW0
AH2JpxgvAzxlSOcVsGCsGCRE55gBn8YuJhTLIWssHidYFVqghGYojlsW9wT2h07HWJcwKj9hnAvYFpYS
xwnejYK0EtLSiiEWaXGLw7BH+/RcAEiXknIR8g1mZ0wXOBYOuA5UDFlLLsYEtHjH0koFK0DLPObqaq9q
nU37YJ55Vcg6tyYqIKGVTxYFhLfSBHoXkgTWHLBEyRPjUhxdRpyEQFI+dnpQzPWqBjFqMl6pBgmZEuvS
kVAEc8eMM0IPrlBSVCwCBoMNMUA6EKFi00KFbgj6AsXJatIqo3+A0QKYS3QTeeLgBTwr86Q6lf7LoNRB
EA1mKj5b82WhT7uJuAWN9faCrCFb3HIscVsVjBAET59dWWgspLLFODFHiHuQGucKfvs2VXTkJZQ5dLAZ
OiC5g5yFxLTwoArjh1lJKxtrFfFwGRYU+sHSf0aZg+kkdEphbSm2K0TwGrJZM2pIe0lUKgVa3NCga54e
k25914UiBRURV1Vq1GSDKklgjcjhdVIUJ3dZsCWjm3I9jGnTHui9mAbCyTWxVcVjwn0HLYC2XAyH0qlk
/ZBG73MZhkIPQIn7ivGUZTGKUPOJuMSth9tgvzA2KAfoJ8Z5RPEAKVN/JStGNgeBkSkJLqiHXczEMHoA
gFs2I+cQ/NEpo5OSeHjIUyQg0CTQWZEgoQYRGlRE0NBb7MJMJrf6ocTbKVLLDnHeRbLL4s+FVPG8QO/i
CSTF4SAdmCXl1irC49jstFRmbJcWsK3pgy/5IcetoJl8vgsKwSUWhwCRswJP/GSE9ox9URx/JOepQj81
MREZDgE159LehBwAv5c9TUkdCy2BY4kBUoiLpMJYwZovnknhNS2ue/OFyBYvpXyw3kQ5OzCM+tIeIYV1
LMEU8gNwLlavRG87z3cLwjt05TEaC6xjPhbZRZ8sLSN6Vl1Zq4J4WYFiY1UFHWD3rC8MwoN0DkiX1DAL
0l4VlmPSZgdRpbytMOSnRI8jFHwKcQxZz/gWgB/03evGfjXBGOicJ5HSqoHI83xyKh1hJHvOsU28CFhH
rAOoEAJBCQ3wJEV7dK5ob4esIRaYDrQynRUqYHwh4wlzDuwbyA2uCWz37+i1wQCL/r5Ijgs+ETrPMzxm
gwvhQQogvgBcw+QDBdRV/kokYSIz4jkG+TyBDPKE/rcLp8P6SJOauIYp30pR0isSTFHSA6kJRUMqcbRW
I4hFnHAHY81vPhcJL1oItE33fK/oAhHzhiPQ3rthwVQ76dQ3Wgxxh6o69LrotnV4Pu7LeU13DswKbCHR
fcBKAxI9QWtoq7O3rB2PHrWSnEuZ7bs+/vQL53OwBPUyHfWu2ANlkcxKTIpP5S0UPInZVcFm616RpeB3
cIOHv93EHguAd8DpvcIX+ZaWL0Nx6miPJkuuZw9wuF8VZ5YpS2QCdg09fClSIpa1FyI2ofgTe0XaeJpO
G7pvg5qzQedL+YIuM+4iIp1gIiAcngNoiQLED0+dxLWbGMJCmZVv7PGTt4UG/veEdJ6it9Wt8QQISk5i
X2HQ72eUHqW90E9PQdcg/drE/0/pVE1EG3rEM6HeHUV0CChGf4pDpOUbiuyceGBFDhuTc9phw+XFGosk
MlUoIf5yH6PROD5sMKSZPyCcGxYlymqndcfSHs2papXaDMyT65HDRcMY137DCGAxwVx6bKFtMGeMVm+D
UgdK5LIRBGM/94iG7SrEGMsglUssp3Til9He99/TLcT553p8q8XAY6pGzs/1MNYI8kSHsD8h11LKEIC4
UNz8ZhM9g9+L+uEa4iM5TcnRc4O3k4g6ORMlukwFm+SMgZ+AyGMelBSxHMlWcTw4cuKV3yZaQA6WjLHH
fZQb3ifWuU9/YPz13t1tH+Xk6NHZLlog7/wd6IYHhX4k/mLgt5CxQTHQZtL336lEqpA+xdcCBAUBnwAF
gQ9g2ZS442RNekmc73wTKyy0qgl6cfFKeg1zPWWRGFwMHuaRv+UIych5aqcsgyfO1y5YCsLd3MO2Nka2
QkL5SQ2TYbQInlepeMOcTXKaERUS+qeJ04wSV9dG59PQpaNEezXhIAc6BPpFDo7zlOjakxOh2jck1vxu
QXR0XGvvc9GYgdGOX9wjmA173a9rrZ0SSyumdUmwmRwvm52CgX9gkO53YB80344+u9qLQuFyspkvCh6W
MwrTJZ5eHtw4HVV8VlEgOgxLTOAYZgBsN8EnnpzHGUbN+OH74oyiUwicRTsgzBMQbVADKhEbAKv3jUxJ
KMEIbyo5Kd5YFO0m6Eti0WkBY5gbhDviXsGBpF327NVyPS3/SWG3t8xthubBTPsIaWqMZe9q51FvsQYc
iy582DNxTY5wu3eIFBVHnKPkhOUbgXE8hlUe5dIAdLGLtZXzlpZesQ6cnXQGuwQmsZz8G/Foe9vovnYY
wRvUvH+fL+d6mAPAcVLgyWm6odmcGolHoJPyn//qlDiEfCmF8RMDHzDSlSPcytNZ7X1JcOHwWCPnQMql
PJHBJsNE4GGYnDVjlQBTisAu0Gg7rCUGgxlSVI6Ee0X7tLT8HVI5USCbWKIDtuJBRlfHRCeJrF6u1fmT
k5Md7ymk5Ag5xzWfi46mxiGSrAoEpEzmMVWuZ0DCDsQGjuUsExoKYIWWYELXWiLYHpsHzRSqgZ5+hj8b
yo1cjxxNm245H5YDYacsvXVYhm9p+TR0HAmT2AM7td9vk0XEOyAHt4vGl7NBp01oabPIHOZI5Ho6xOX6
pUi5NhFPFdIVCIN0y3hGp0PY0ZHgCCPWQasW64/o248ZG5dzHGskSM9twvzQX7v2VbfKkSpzJvyQRjsQ
IwM5jJxrrJOjb6flD+TBHgaH/QGfez0t8m1LQZUZNxRzk0qMtAVPlmDRVmWOJq7i3xIxM7YyN1U/N9qY
Hlp5eboxf2D1lzMry9frB2bweTb5sj52amXxwcrc0Mrcz9nwg2xirjF9vXFypDm9kF2ezCZmVhZv1y8d
z8av188/Wz3/BM1WFhZWFu5mpw80R3/Ons+uvDiwMvdT/ertxqWj2fPbKy8vNQ+caTxerD+6Xr90pPHy
VOOXi/UjQ/i9OXMY3fK9y4c4pF+uNc7cq489X71zbvX6Uz44NFwfR8uZ1fPTqzcuNCbnsuHHK3NHmy9f
1k9eajy5sfJyGY80X2JUz7JL9xoLyytzi2jZfHq4fu5i8+7I6o1T2eSV7Nbx+uN72cgxvn3xUv3Ms+b5
iWxkOJuer5+41zx+Mps7mF1aqD8bwzo07i9gXtnEqWzu0Mri0Mr8WHb7ZTZxtHHmav3JYja51Dgyym9n
z2Z3DtavXKofOVrHs+cerp5frF8awi/1c/PZi4ns2PmVhQf1iZMrS5Mc9sKJ+uST7NZPzeWLWDQsSGPx
auPq7dUDp+tzc/WxiWx+OTs1ng0/W1k8h/6b1+9l00ey4XuNB7IdL37KTl1oLk82rx9rHJzPRhcbR8bq
lw81zjzNpk6uzJ1rnD3WnF5qTl/Pho83n8zXz15sHnyUjV/Lhm9z2OP30C12Njs7gp3Kjv+UTd9onHiI
RVuZG68/fY65rLw8mz1/1FicaODZe0PNmTuNxZHGraXs2ELj4mL28mz90gPs3eqloeadAyuLz+vXXtTP
zNSPHQDZrF4cXj29VD9xG79n08+yxQUMpg4CmDi6emG4ObNYf3w2Wzq68vJ44+U0XlF/emJ16Ej96H2s
Rv3a8+zl6ezI8WxspDG7WD/xI+aYTV5bmQNd3apfOI1VzU6eWL36eGUeMz3ePPRydQjLOIpmoLTG3VMg
ElAmPsdLs1uj2ckxEE926y5GgvFj6RrXzjTuP1uZO432WNLVQ/dWr883Jqfx9tXRY83lC/ULM9mLoezu
0fqh4WzkKVa1efgUaJJ0dfpA48ixbG46G7+PT7Jj50hdCyfZ/9Qd/H9l/lp26WF2eaj+dKJ5d6w+fhYN
QPmNe0exUPXZg/WhE6Ai8Es2dDEbv4pxgkrxFQaAWaNxc3omu3oCRAjKwUJxT1/O1o9ONg9cyG4+rF84
sbK4yN05cDtbeF4/+7B+fLqxdILcOvuy+fLOyuLRxuLxlZcjmAVX7OkB0CpYElwGbuVcZi7XLyw1bi2Q
kBYms+NnsRFgW1AU1rx+5STHP7lUPz8MUsTIs+HnmBc6AZVmY+fBNdjHbO4cKC2bGWlcOwC2It2euJuN
PeOzxxayqwsgD6wtRoX2IKrV0eOcI6h34Vh27lL9wQ1QL6gRXWGRyQULk82hQ82Zs6B2kuLV+eb0FAZM
gjyznC1cqo9huxcaJ2ayG4dW71ysz81kJ49xGe/NghLw1OoQRM1QNv0T927iFDf99IH6tdFsdERed6J5
92Y28hgjxMKKTDuK/rOJ8eaTm1jS+tg5SBgwAmTOyuJNcFzj7gwWJLsNbl3AOnOmZ4ayM9PZKIbxsHFn
ERImWzgDmYNlQXtQI4bUeHGuuQTBchXcB7nXnLlBKsXWXwL/PqZwuHI4WxoD79d/nKqfWWosHm4sjmKO
jalzjckn4BqQRDY+Wb98G3RVv3hw9dxpCs+xh41DU6vn76GT1TPToF6s8+rlK9ncXPPobHNmqnFxKVu4
k80dq1+aJD3cflyfOdNcOtTgGEaadw9zZciJ0yT48/fqh0GfBxqPlrKX9+vnIcYpnVZ/uUBpcw+Ca371
8g3s4+roqezWYch8iJfViydBipB4q6efgd3IKZjU2MjKwi+NI/fJGosTzZO3688hYa5xhNPPsLONu8dB
ciKHn2NSZLrx69Qmp8ab0w8hSah9Fo82n9xbHZ1onHlOUnw5m50+nr04SxUwfhstMWbuxfIvq0NXsx/v
YVW59Q9/giTHRBpnHjdnSKX1a9exI82Z29mJkWziUTbxM7iguXwGYr/5ZGpl/mF28njj7kMRJiOgKDLg
zBPyFMTywpls6r7Iz9PUL/eOZgsToJPm2IP6pUPZ6evsjZv4LJs+tLJ8uT5+qzkEmXNmZXE8u3W/8fP5
bOImRGt96EBj/Bn/fWQ+G/ulOX0Lr8uWh1evL0LmQyNkDyf40rFT2RCplN/+/CP0b3ZsuH70werBm5AP
eC8lIeTnyDDF0UlMbZ6cDv69O4KZrl68Acak3lwexVAbZ2ahU0iokJyjC7LOx/FVfeompDomWL9wtX52
eGXhKOiH+vfaKOZI+T9+vbl0GpyIN4L8sOON60PQFxRlCyNkmcWFxhTo+TS0GxXQyUOQtyQqKJexH7OZ
eby3eQT8PkONPHKM/AtZcelq46fDfPaXo42pI42FuxDm2RWIponVn49l01fI42PPMH0MFVAB42lMLQm/
H81OXM3GJuvnr1FNQAMCEgwdJa4Ad4+N1o+NZsfPkwvOT61OjmSTN0QnCnNBrU9eq0/dagzfBZXWn89m
lx5jjiQ56NPnV4TOr4LIMR7okeYy5vUCCoLMTnl4GpwreoS6hmpl5jBUW/PukWzpPDnl+Amqs4WpbPoY
iKd++Cq/mj7SvDmMBuDQ1YPT1BEQgwt3Vm9eJQq6+LJx+Fnz5QOilPHb7G36IZEMZPt1vPcYGJ+79vAU
xchpSLBLzdvL4ERs4urwj9nCeTwOfbeyeKH+YAkSAOqeUgu7PH2MApbI5Bw0HTTp6o2RbOYFURbme2wR
FAK5wf8vTmTDc1zVyWvZ/ONsAlxwGFyZ3bgCPq1fPgl0RLK8cWVl/ije1TxATVo/O4YdJ23PPwEwg7Ij
xYIgwbYzR4A3oLZWlqfrZ+aziYMrcyfqR05nxx+CQyGNKeVuPGzePUhwMnWBYOzRUuP2leaJ57JQ9zHZ
xuLdxuLUystrwCGU/9CJ964DKUGUEW9ABt66ujo53Lx4on4a6uzS6s0TwBjkx6fPoeVJny9PA9U0rk4R
sl6+jpWvP1psnDvfXD5JhLNwF7OAuofEw7I0x4Bgx0CZxJ+TV4EQyFZnJ1aBoEjbh/EKoseHhyi0H48S
MQLBjt9rPrkKBZGNgE/R1TLAJ6i3fu4l4c3E+eb0PSwOeRYIeeL46p0xoqwXCxS/Q3ebxw5lYHkg5KMX
V16cWj3/COsJIqSWuXS8eXeIgn3iIB4Bs0BIkgexv8uXmzPAUUsr83fA4NyIp0ehGRt3idzA4FwcKLLp
n5oHrzduU+/Uz00BiQFdUAdhhcevgHewm8Cuq6OjnNfJ21BeRCPYu8lpstvYLDRv/dRhootLR6h/b402
b74kqoEgvbSApYPWy6bOg7yx0ZCfFPIjYNhTRE2Xb5AjgB4pD69AsLC3h09AYKBe4aZxYJjmwxv4f/3i
NLiJUmUOZDO+8uIapcHYL/WpY/XJR/Wjt0WPTBI2Dx8nB038TI15/hkV8ePR5r3x5tIS+Aucwh2cvkEY
OXQAvQF4410wGWiVPHkC6d149gi4lMgfGmr0Z7APmB3vgpYB1AG5rl6+z/1aoIalHAbdvoACugn9no1d
W714i4s/NtccP4iFAm7BjtQfXK+fnYPKzh6eoiYd+xE4DZqxfkRGBX48eYIIcPievPcpZMvKy8dQOo2p
M1ANRBrLl1d/ugShhxfVbw6BxrAX2DvoAkyz/uhHbjRk9dxc48xPzdHHHM/JEWJCID3oSkCaW4DEz/DS
5pXj2fxc484EMT9Q1ssbVGSjI8C6lCeArLBxxh7Why7XD4EIT1CPHJ8AF0ATYWrEz7dfgjtowhw7AlFJ
UoQEm4e5dIkE9uIX0Ay2m8bLEUiPwyBFbHf98jJoFSANIguMRnPpwmnMjpBvHJwySRENm+L4KBacanrh
DvfryH3y1NknAKIY3urQNUpO0tj51av3IU+aT+bYDyaIrZycWz1/idIY2uHlLDUdrCrIc+CZ6XmuMJZr
XKyky9chD2kqAj1Oc2tA8AJynmWzw2AcSM7m8hUwKRRQdhx24hIepGnw/G52+zZEBK0YaD0YsJdvW5MW
NAzaI81AmULpQNqPX+Hig6nvjEGjYYPAX6tnLmKjOYWTY8B7EOnZ0AsQGCc7eapx+Sb0MkQTrbCFn6Ge
Vi9QnVGiHlmuHx2GmF09uywct0AUAYsJWhi2yeITcBmEc31+KXt+J5t4DO5eWXwJEoKmAIvBqoL2h6yj
UQbaOHM1OwXz6ia4CfCVNjjo5wWoYr555BFIDvPCvtNUBDdBYsDAPwz6OU5RP3yX2wdNCsG4fJJkA6G0
fL75+CYx2zMA8tHs0lVC5acX67NXYdlRAZ24R+gLow/jvzxFfXrkLq0zkOXQNUgbgha0mV8WW3KhPjHR
XH6YTVyAlUSWX7xKfj8ivHDxfnNmiRDrGCU2cSMsOLz0xCJ10JHjsMppHcw/ARXVLx/E2EADK3MvQb1U
3xeh3Ubql37mHCFvaaTAzr0JCUMsdGQsu3y+ufALdgHzzRZGMGzgdhKe8Avt8UtXm7Py+SHYApcIdw9O
N6ZnAS1op88ehBLMJs5BllIbwlCdnMPKg7WJisdGVn+8CrsGfzauTxNXQ1YvHaVldHkIVkP9CiyFi80Z
IKJpoqDpy80nlyFRCVpunsDc6yfEWoeFNfNjNn0NPAKxQ7h1/2zzl3ONc0v4CoYJJQNGAsH7y0Vq0sPL
jV9u12cmRKRMZbcsR4/gE2qfW/frT26DrYgkJx42DtwERQGjYsr0n8z9DH2UTV+gOwImA5D/5BzV9NiF
xtnbhL54aglm3RiNo6VlAunJKVAg7dCx5Wz2aP3aBMURjESsNshm9Enj5wOkqAOnBYg+EHfKaTBF/fpN
Uuz4YwiTbOJOdusc+Xf4EPA8TQAChgvAbNnkpGjn682fgdJPrP50snH3ANaKy3X3MFRn/dlY88l8NjwL
LsuWLwA40UkFI3TuDvf95HFMtnHxBX0jL4ZgSVGNUrOfF01BSoPEgE1By1EsOPyO3mCtiIl6FTqagJ9o
kz4oohQggctXoaqw1+ACyrFh+iiwOFRGLy407g5hGQH8sCYQoasHxutjj0hFEzfp21m4lT2cJepYvgzz
XCwIMPJBvJqyhZiKLrJsdpYkB3V5+Cq4tT49Toq6fqV+8lL28Gg2C2V6ggba2PPmkxu0lW4+XL0K2EZ3
ED4hnLv8E+XG/COYRZgdRRww1eQ4LeiLp/DJKvj92DCkuvjQntESfDpJCAdD4OikCJxjGAxl2oWZxqUX
jcvYC0CUJ9k9KIhJIkmsz/Ff6Dp4caF+6BrIMrs5SmE4PNs8MkMn2PAwXTQP7mDHVy8CJz/DXIhegEAm
ZmCT4nXQkvQ8wHKBdUkbZIkegxsv0M/Ki/MAvfXzE/SDwVrEpmDjsNFT6HAGlLM6dJAC9sRV7DVAF8Ug
Ojk3CloCtG4sLkPKNe4RBTUWx7BiNDqO3IcdRx/LyUuNowCBk9jxlbnbFHoP55rLl7KRi5zypSOwZBu/
YJ2PwH5pzl4HmWGhOPLbLxuLl/FhdvwADdvlQ83lSUwKhgD0EZ1OLy5k48tsicE/uNl8OpHNw0I5Q2cm
cAKY6+Qp0Q4PKaiBu6aXgBUhc/iWp4eBYMk1156s/jTRuDxE6XTrLp2BF2bqM2dJIRcXKKuPnSOXTR8j
42Czrp6A8KT5A/ELpX/kNORt48wN+jfuHBQP1T1af8uXG4BYk9caT65RPgBbAnsfvEdcNLlEb+ThSVE9
4JGbUFsCmWjjU4NPH6mf+LEO4Dd7ZHX0mEi5SZhvNGzvL6zeOQfwTIvj3OHV+7NE13NH0YbrMALrnvwC
M3xl/sjqhcfZ8BHsPv1RLw6uLExnIwAGRxsn7lPHLd3CvhNDPjwFpQw6oT1+b5Zae/g5um2cWQRoIXp5
TKMV6p5YFED60EvQNh131x9QR8OyuHS0Pjdcv/1T/eSVxoNT9BJfO7C6SFQGyiHZz15tHp3AdhOdzi02
pq+vXnhWn37avLeYjYw3lhebM6cghME42YGfiIhevFiZP0Gjb3qGW/b8duPoUH346Mo8AOdc48QMmfoq
xNEi13z5KdHIFTp7geK4krCUjy1jOm7KMA4dDviM6/Ni35MQydgPfdePEl9XqlE1ir9NtZsyUIUnnl4k
AbOhBGwa1juIlQTOhmFUKcRa4mfDqo6ZhKUYvyohpcb1U095cs4eqTREn9KP8eQTiZqPq7HGe40uvVoI
JY7UDESM5ZDAUsN0klCVVYG5yyU5SGNIrpHQQg6b0Sjfpn7VBj4aia01KiiloXKjONaRTe5kSK8fqzj2
C4w+RG9lGbnmATgPMjhOVSn4axGJjDtlqLlhoN+rqVArxu242gbhSuyohOYWFENwY4mFxXhSxulJbE9U
YcBmMMBoQH6O+coqGQnANRKkG0pVACWRvIbnUIxm5im7p5nPHRV5xiaRnkbiYSJmTvhKgjM5R6yYG1Wq
NnNbG4n24a7FeIEv4Zk8v7WRkLHEfxqP8TeYY+z6qhp5GASztZPI8zlQ/F4IJKiYUQKYa8D6HX7kxr7x
sZvMQ8JOpewBv+siKQSrEmNlJb1KawZGRRJALRHKnpIeVFTk6mEF0FS38eCcK6OMnJUbiVWLGLNk+2c0
KFYqkrhBI1HXBpP1GWXLnBEJozax2v/qMd5Z8DnTlDFuUaC9KNEh9heTfbVgJDqP0bJ+qBjXhPFyZZTL
sKbIfXXd8/dL3Cdj//CUZHsp7v5+UrgfRNhFjpkkH7+6v8/HO149rur9pCpPDbya8nSkB3h2WVXMAq5o
hpAzlJVpQEyXKL667vqBqwp4SCKCJXzVQ594OupTVcxCgmFNQShEIqeNhNHGEi0cFmW1sdfccYb6GknX
5Uwx94IfFFREjgDhkCsNY5iUxDd60esnrxd/nfh1VLLkF14/xM8cs95/PS6fPPr1gOTKP8bvy78O4fOD
0ubpr0fwc0jy6n+ST2bx23PJqV+0mfavf5RnlyULf4q9SY8vfh3Fpy+YrY+/F/lvZvHj2SXJ6n+M1mvf
vz7Dsb2+yvfyO/QnGfySYf/i9YL091j6f8TeZWwvXl9/fe/1Sfz3IZ69a2chzz6Sb/Ekxn1DxvxEPuNb
X8h8Zdb49kf5BG/5dVhmzb5ZY4Atn+Cfl+j5R/vGtbEx1//H30eIZw+s9cA2Q+hx9t8VA+bwxEtZ0yvy
D9d6RN7+UNrYOgasLLAklQOW0DPHaesXLP16AL09+e3W2d9uj/52a/6322Py+9Bvt+bkk7O/3VqST47+
duvMb7ce/nbrZ/n3Pfl2Qhrg/8u/3ZqSp0b5ID9Bm1vy1Lz8e0QenJc2M/yF/15iGza+jd/7FHlaWl7i
//nU8G+3Hvx26478fv63W2Py1ZL8PiGdTMsb7/126+lanxzV7d//jXddkJFc+r2fIXmd9MPfn0rLe/LJ
vd/7RPsjMovp31dgWlpiDI/kkznpbVqeuiOfnJanRuTDB9JgSj55IN3+xAf51T1pc17Wdkh6G3oz//bw
2yNvbvPfb0ffPHxz982NN9NvZt/Mv5nBP3d//xw/T6Wuw8Lb8TezUslhhPUZ0J41GEbQfvbNM7Q7/PbQ
21H8fRefjr0dfntQ6jzMSyWHu/I5W7Biw8/o+SCrO6DfqTf30RPe+/YAPnuO3u7h7bPS8jZHhd+G0eIu
Ws5wtFJbYlwqScy/eYZvx98ewO9Tb36Rt3Jso+j3Jt/45sHaTEbx+2PWosB4Rt7MyJgey7tmMTvOlFUl
HrKWBFrelNoUw+jRjvhnmQlGgKdYo+IpnnqCnyl8MibVKlgN466Mlk/wPbOc1+/PYoQ30fcY5nkXT99c
+3yEb5OxcCZj+Ocgx4uWI2+mudry28/S5zDeePfNdZnduLRh66fcG1mf2bcHWR2Dq8Q1ln2ZkXHclPZY
Z+zdz1xdPDGCzx6gj2EZw8/ckzcP8Nt9rNIIWo7jrcNoz1ksvHmET0Ywh8fccRnPYanSwRW2ozuI9bkn
877LFUZPN4VGWLXjOvdExjG8tneHWNED35LmfsY3HNW9f6/6Y1mZQ/KueaGKGYwP45K3ch3mpbdR6X+U
MwfdzL55zjFIbJjkBjFGkrGnaZCUGeQaFG0EtsA6BjylVYlGlDAlj5U1pLqDRKoVlSn7UdhlY+wl5CSu
Ae5ITq9E0zNdn7rbZgKYOA1DyX6O+DirETCSV2KTmV3DPM5BHUjRReAzN9BpKKUXQs2s9n6iGxXWvBrU
qk3LNxLQN6DcGvpktHmvnRHL0aBTz5fciFhLdnIs88UbCiw/UfalaITNAzBr4cp8C8Nddcx4V0bIsPhA
mZHRgY27zytPch6lsof2BrVEOwu2dJlU7aUuy9zwL4AZhnwync1VoU2e8Ewq0xXQzNwit8y0hTSWOhbM
MmHBkQLARU2ilKV0p2K+pxRui5mYgO8qimnu2oYlGlkCAoKQWAGDKDHODyBHJzWbjyFrzVQyicn3EkCf
EtMUGGlrGJbJeLhAcncJ1kJCd4Yo1wjiMVymjDPMSYK+mFJXldSEgLFMNpdkYx86wyN4u2wn666hb/ul
3sfgWbOWW1FgvKard3GmprzD0llSjhlytUfCpR1gRFv2gaHxiRqQ6DsaCJi7pBuVdC9IgZXuiGfjmqdd
RjYxWZXJI77h/rHuB5aYxRP8hHU2GbxYkoS6gPTBlAEtLY0NdJL6GKxRIfmuLN4IeG2zHIxNyjA2PptF
u7hmJDDsAGOAfckOIWl4fonIvOq7XJ5ttuZKhcYGV14x6DewO23TZKxFpAIQLinSZk+027B4I3GdAI1a
4sYYKcv5pSZxCtpmdpi/WWpNmWwQ1DSTzjzmSDBgjQH+wmMDfgRIiYXE5xylJB0IzXe1p0HPuhYGvbKo
QCB1SSSezw8ZwcfQTabylbSyU2EBNIB6icDXXlXSDMLUvn+nnburJK3775bVGEmbMikHbOSCysEj2tvG
8iFMyaB9A9IocascG+dmg3oZx0dq2JYy6ywp6UTmLqkthkPBX3vsFrtK+NcmyDDPQJJdiOpdzfwBbrCs
tSHVwTLp3iRv+sQKAafbCfWgs8Pug01t8npJISr4wsoeyhBfSjiQScDX5IcdzG4rST2iAgsyMmTTFLTk
kkgsuPZ26jQxTOkJSfMSvx/bOjssJpMM6rXk/qBm7PxAUpx0r2VfyJcqyXNf2S/4CRN+32lr22GFh9TA
YUL1APchSiUKdC3vZS05ZoMVWtWUNqAWOd2dsyH3DgPOpTCHUMinYktyT0AFzCICm9VsYotp28Sagi2S
iBBXdlhhxeK0oc0KIoFVmVpTYoEUhklawSkx/Nr7mNQfQgozC8hjaG1c6fFhuaSeHixrS1LMBPF67Y65
KmGg/jarA2xOkS3wBG4IfT4v0kbXmOeCld/B7MBSVGbJEVX72HI4M4ZAtButCBKSAilq1qUukRkHSLuG
gYmSewXCpwAKavmWFiYL4LUOiMwD7YADtkMyYHN3UOpCSWKJHZab9NFKfxpLLeqcIxnYNo3D0L71pSgz
sxU+syK9nErCox86bAVJoPzY7MAKMp2ZGYYqKMQ2PNuXPKtAWpe2sg5vd85mTzhrSUqM9MeagZkrfsos
kH7MdluFZUjVLk9y4/9l5/651dpMS3GSSCI7u3NUpoHex6hpUkEimQcFRs4OaKn4peM2m35n0+kMazLg
cZb3xdx3gxmK0T4qNwYmQ1fRaBZhBZW1z6+klbIVcpArvhfUIJ8rUoUUVAIFj3Gy7LfEexupbYWpYATa
5lanrPYaKpPUQJ54q9NrcUjMDMVUU5ZEldpXFlZgzUQ3UiZTwKFnvE8JeeftEmyzqGSXR43sGF0iF38V
QZQnjk3nMHuU61vRzNyAtOoMSvkihrtuHdQOy35vEy25lqVhvrHZeiy5hEkrVwQEKyhj36Xohva2OhLK
m1gwVKDWNUkBO1H0E8ZFY4C9VsCzMinWDBIYHZpKJPKFdfLwH984LGjOucdGi6cEW8H61N05UXUgaFYW
GmDMP1MRuA9SubSiuaL78P6KzQeOtU0M2qrFreZhkRzWBWJ4tgIPi0oeVDUuubMtZR6rzTIzOyz4slll
RorAQY+zaJqR1BAMQipgrGupsqY1NHosqZEu641XE8FuDCSOJVnNBm3bNE4WAmOKnLN+PRkPAoRzhzIN
JIcVwhwyxKp5C7C0AlmCKZlWLeKCyWqmNS9JPpJx7K7lIUGTiGvH+sI8G9Tv2BycWIquMU6ftYr0Lgny
hzAWbb+WZLnDQj9ffGZBCFlO6JDKNn5jUyKY0kE6Y0B0rodCPCAslM6oCPBdGyBn/1oamfb+mrI8MvVR
VSrEQQtXzN4yVJxxKtF+ohtuoy9lWZjWqC0zQ8BT3G0VitpYZvkt7X0Z1CoAGt9YIWkTWY0Up8LEAKlC
313LorTpjIzPB1IUH24iwkN2xObHSpGxoFayibBSIgv0Z4vUUPGxG6sULeXnWZWi7FdZsMdnaq2ILsnO
IUxhQSIvTWSrmB3KbEQLGRP5viS8FjAZgTmE2y2eB/rle39wpDDPHgsnoSIprViyHiS2G4QBQW/TE41k
0mlvF3mHGqdIbc9UXAAe3lcAadOrZS5tdpV2WyjNPLKoyCImLB8kpYuorkPmXLJc1oaO1naWku6T6toU
F9aM6E10taxDJhDo0IkKYlRIeaZ1LZ9L5pnDFcNQc44UvbEpywZ6ZTeIvKXlc7CRY3OzjMTyYx+s1Cv6
AslYJANDo8NUyhsy6wIWiqwSCya5PowRgHRj+iwtfaxZLMDZziI5acWWJupJBn1BZhETM2qs7s7ycwq4
PNaOTaNgDRnaY+WYTkQyLdlRcrIEXEKUsmrxuhZnhzXuQOvgSZb0Nxgg3+4oI2/3wT6SWthFtujpYuV7
AAlBDutabL6esWPRdkG2EsyiF9ci4002/UDKi7U4xu5YwdbMsgmnzqCWtLyODluvDfQOIgQMpQSTyh8Q
nj5VuFPwea1CjddbOCxq6nADWRwdf70bK6iETl7XwMrbrLwWljZY4t2JfwFVMXmP9OkzNYSlgPiGbVaU
/A2wDPbnAIiRX6YUMsZlCUIViGp1uv9uhYdUCYOIdUSd2mQVr0tJYi8TkbCYzjbI39gXHVfWO383VxMo
Eo/pLgOcEdOWOwuKgsWwMDdHBglIoxgiA2tKHe4o2pS0PoFH2dlfmZIIyCGZJpLwRjVh0zRsGoizW3Jd
HKIZsm+tSnKT0ocubcWKL3URQ8cvWqMpsQlhHgkIr223UqBgs23axG7ZyoqcYvczLTsv+VO5HowMb01g
gwRarD3SvOT84Dsscuonu+WyAY95T+QL6gFlpD5ergez5DrbNFkASN4Y0MNrMZyC3DKCTVWOSK0KDdS4
1i6ZU/mihQAe9gTqjMVpoNlci9ml5IHYMrS+/ES0fZiKSPqr1FB3RFSahNAPfxal+CRlAbiSZb1Ye9MK
FGewHHG4JNKURTSkMIUByMd4ZelYMlPy3W1Ct+mVmgUOy/hzN6MKt5NICURF/YcX2aTFrkKNm+l8YSHq
HuvssCmvLKdJ9mDiEnR5L9gD/UlNt6C2h5oJEjJyeIJFyyallUyj1NgqCcwZpnYykpVseIUKlon1hGhl
KclrosUOoWOTCDe02UQsMSNyPbR6Er/aa01nW+nA7E3jfgxCCqfqOC8lNDcILmhpKVgalNJ1vIaDeZpr
lR+6v2JdjNiTbPKgVuU9KL6Yxf7vKUQtkuq09Y9pIAwkh2ZGLlIQCQZTwJXy8AIdtJuu+UOMFFPFxHZa
J5dd1patjlQClLpvPMZKIRwqYlBhq+iewvj2SXU7SW9d12KrHOT/sq8SOANyr43YaqwAxzoC3CTeqYA2
Gvi4ra2nNQ+OjTfYjD3Dy1XwAOtA4X9iVu/Xf2MaKAhF0kRB47HbnWvfY31IHrPL6UkSzJdYILhHSmk4
vLXG8cO/snJbWd5MgGlttS7JRu9RjsBg3tsQrpcrReKNzi7r4SnCtiMqI8NE8ScpzaHaNj+2NQ5kKiAb
Wi6fS5mVwOb6mT1rjqWNQFWe49i8wTX3D0vUSiZ9ESzdYktgmI/lJh1nm7Vz+GxFiZ6zlTEAEGsscSc6
QEQz2xtKLyBe37B2HCxz1smPmIQGHJzEO2y1ks9TA2Ri/m7NKxhUFcGm4r2jtsZ6fip5ohuldmZQa6ed
+40Cy8idAlKLYMO2VMoskkVBbta7tfHTUDgOkJg79ol2eEmPTQU32+Qwttbyhz+w4thOGJUaQsjaapIM
l+thajdYRnDPfr0Ndl9ZVTbY0hHfWQaqptJ1q6ixDTbrsWXntr3b/un8J3EicIXYRTQqEoxeEtfphWN1
xZrzjdT7Wy9iBrJMUjmNX9xA2PBpIsN9l5fQdDq5HqlDyxtuQC9fWh+ntkCXV+KI7GHuZlgS9ONEoZT7
FVhRrLmUfOQq65dKoPMHQ1rVrPkZDpA8hVHDEjcM3/EKEJBwzoFF3J3zmLIdVe0bEsyBFGAzZA2Mf46C
1SnBzSpwaby3doqksMmCChiCcn5A1L/4DqFet1nvK2vz6jRW1ockR9pglSAgJhpcm5ioGSPOv2JNBJFU
Xyn6ZG0M2k12WqxIkxXL0yJ76tiCK5KPiV4+k5IHznZq2KhIbSjuxZAXx1ANglL66aTsTyQ5eb1NjMw5
tpRN96CVptTyX/mlzhaZH8thcIbbsFEbHTdOpX4N6xrkeujHRL9ScNOwmB2NbBoG6e+GprFZwQ7YkC4K
wYrdTss6KXqZRFJk4Ctrse+xfuHdFmvsoaOApXmkdMXf/JiktVaQYYd1a+2xaNTmwndWCRVY60LR5fmZ
WKuOrWNitoUATGHN6nfnK+va2WWtcmt+GNdSOTYdlGKhGB0oYvW02UI0X1g8KLmgAJm/V4dQLCdkS3IY
3rJEcCLFgoxIvkKN+lbqdsf96BP0CYKsAXzSFcjv0Lmy8owXRmHjWlp6oSid9VIFeb2tumH6dY0Fw0X3
BwFT1NFSKta2dtI7qQcdW63HkVrZEKaxwwRmKaXQuTbaTvG9Qh9JnrexCbAOvRE6KPZar8puLUnbA6KE
tdRDMmV6YKGWEvqXgGRdqZlAde6wShS1p9mZ9lMq2jJBG8Ug9pNBK/J4CxE2QDmSYpzbmisnSZVvBifa
qhMtUnYoqNlaNLFrDQcyOnsXXBf22uME+jvxooDlnJNa0doWFPIANdraVSalo0n3ihXplC1dfyUlTkKp
H2CSbQHdKUqUjXg9aF4J9s315AWGel4kOKtoF4T1V9GG/hCVlHdajbfDuo5tzRvTapUNhrAG03gjHFGC
FV30yX1qDc2iX0w0L8FxeBlbXkp35uVagtAr2nLysNVYSgg8FUi+dgny2+12PsfL82JkQ/pZZFy1BUCU
I3WtWX8NS8AK9hQC4v9yCmK2xLzZzKH1TDXvsFaCw+AWwfqxVCVZK3LECgqJaKdE6gEHUeoVY7pa0Nnn
4qzYxMMu+ntgQULpbbfuYaL+SB5giNGA5VupEA/wLDXsPF6zApFhazo4UmhEe59Zv/cnUhDKkRufarw4
CH/VxNsEaSoFMyRqiBCDlehzPUZGUOJVP6DB7ZKV3cqqddjs2NZe+hjKmGdn2AAHmiZl7TXP1iMwLA7s
gFisS49lNrnF1I1YCSV2jqVIKQCAR6G5vMhNZSHLrK0vxfRZmaaYWg+UY4te9OxmuTdTo7YXONWHzfS+
tsceHK64FCIe8tgzRUecAa5OBVw4n1t72ubzt2gaE2FS0OJbgyzYwfpo/j4SEbV9xXf/2CH/I+HF9Et5
gKaOLTTmiLYFYgGxyAoCmzrdUl+Y50Cs2mH2WFDKewyIIxN5bzEV5/SA3LlUsrWYoAPExmdsFCxZqeKt
1+q8GPKYppdONIq40VzyB6tw2NJnbbwlhv4CFZJZbGY9ltIhGmvNQ2tuaBWnUWunFA62jEetbaUNT1Op
jmKfdflsySPD8qv4sZ5Z8LpDYbdD0Lax1aec7akYmms1jPZaqwDsK/Rd1axaUYo8VqXbq0qkz23CVFup
tiBYvpIKLaB0hmDJDZQQSLb0wbufsSBQEA5qhyyxw57H/TWFVDcVa6/QtUJdJScTDiS+4Vgg4mjASdXw
9RuF+GBNRWwdtIiGZDla1iehtUGrcA0mQFUQhtryVrZqmNnOGg+x1P/hATj5HqLZ0iAvz3RYfj6G3o53
WzdTH0+vYX2KLs/nrXlMaBKy3I3Dq1NsaSLWwwHfh/KfxMYk5hw5vokd1gimBMXrwkhuKBOqgwypVUCB
YhDwdgsdd9iyEIQHQL8Wj+fa/9PpeuefO8RIc7ojcY44tF3BR3K1m+dY9EuzxfxbvRjHGhcQhnhgUA4H
XWOrn/HaSpZO4Y2QFICYP5duzUcq0s1xbKm4H8Rrt8EWEiyz2Foh2jdoVZ2dmMdabfvBY44XwTSJrXM8
74iCHhzM57CfBTGIS1LxPdrKdcNa5x1xnFl3kfn+++9+6Bz0BQJERVML7fLwnNRITVJNDyeJnVVX9sYq
FUHqGFvAzhoqXWCnXkClbdYLbs3cvLUGkx3WGhSCzDl/9wOAj4pJYcUWeOdYit0q+FJbNy9XAmywxRAd
W3fQSJ2YqBiyJpoKdtiTbNayC5TcVYAFkdsAglqbdfG02SKLXe2B39PSknfEvQjGIxVD/NLRv2vNJy51
vpwBX4mtVmW1ygCkR89enAaCnmNxxrmWGwkKWK8vDSgIy2T6qN9WT9zYbYlow1rhNPGzAgFLkXfWasby
fS6VS5z/4j2rXm2tGhSL97Mz8aV72+WKVyPV+7vaCeqIbWw9RwJ4SOGyXyHV0IwoYBvFjsuzzj9Lg8Pe
5LWOnFYSmby959ET50OVxdKSmqWvrb4QdO0ze9KrHGGFT3RcEB6N/X5Qsq2HmF8r9yjF/9aOvqu8BBLs
JJ602LHy06GPEyYd0AXveKRTFEwSW0wkZ+OOw1OPCu8u9WORtNBxfvJfFvkDC0ehH9l6jc5aecA1PWFL
EtI1Sm9orpUXqW0QZ0DAw21KFFtVbW3QG/fYqAEsI+8YdOgT7845Vp/5oTgDuuwxhq1s87eerv/dDpFI
FxBPpC1YNyzIGgPeihKWO1aUeafbWY+/6Q6Va2vjBCtha8Fs3RarApAcpTDm7lp3EauLcbZyCthmKwZu
BClRb7D6Mr6jygSr7Qi4ciFLqdEZVxJ9a523UhWfYmbtLNJqPEydtbh3WAvTFq8yPdZslZWg1w/YsxDY
knqORFZgKmIV5Ktma875i2NvjklATjzqYsl2bKqtt2ikyD5GxjtE6MbwSDeEFYIS0Hl3jorInkkxzmO7
KsCeCe352JqYEXcDz2ATOYLbZgS+2kp0htznx2Rd+glpdoN+PmHF4SjcvOa5dF2iC1sk1GE5fh6dWpjW
KrfobahSmqF765MFm/01DWpYxj85OSJcHnDS7Qq0RqcT6FEsYbr6HLntdP2f1kMdWkTs2BpqVDYcjq2z
Z3i5MneFZ95qrRCo02VJimBLDiHZcgNLtoERSC4wMcC0vBI678i5mlxgIiU68Xut3fJvoSTIB4qBG/6p
vfNCLhsB9LPwYHN1n7Oluq9PbjPJy61IjrIVVPMwVIhYLD23dYtPrpP0SdUkBWPztk9HVKTTbWu3bqSt
w5vpbGFAW2CKTjIGIPE6TEcZW7PUkwKCsa3N3+JQCUdSZZWIumjphfoxpMfXoduDS051Zc8PBy2sGCyL
F5ZnXeDiQtzD+z6tL8exJ8TdoqSAIFLa9to34j9TskXONq/ix+Lu3ae9Tlv91vncxijtIV1vdChJYj8i
luIRYiwKFvzO0ondObn2hIWg7GEw0a+SmYiQFfQrwlhuPXCwWBUif96L5bCmGXgyTQzkkinW0G1RiggC
v0D2RGKk2UJpRogvpMMM7F8hbOLBii8g0fPFqb2bh7MwXsUzt8EWz6Q/sopubJyHQ2KgUqA1wSNXnjsb
dy3MgMWsfi8m10ZDDVsFKxm6uWZrT5p2q0Z3xBEGrBxb75FXMHBiiZiDIiCwD1o0Xet3jB2DjBOAFVhT
j5dVQaPtlv/lLE/n5IoH5TDJI6oZIimHd8XwEo3QHgbHFSvB0oJcwRBriWUjFANFWpjWI8GPmJiWG3a/
sEcGfmjLAUeyGH9nSdb15gt7rCpFJlUoxwm0A0Q7QmYRtNlyvTUiK7keVzSercv5HWE/KwFKDVXwoESG
5K3v35FKYRvk3qZcT8oa+rkep5cOZTotBkQFQPtCW0F/Yv8IfVnwGMIGk7anco5jjyPoMgFZbcjt/PLz
HZENOBQ+Z1yEmDnOf9mwDVtTkIfIEk8UUf0OWgjdaWFa4q0JapEhYQUGFX0ezOohHhbPl6We9aJFocGl
vq+3nSFcsG+jxJYKk1ph1i7eXBJfTHWHDSHJr9WhtmVfJVihzANYnjsy6JCyzpVeRLfxpMKxIVyMHTA0
FcpSzJDxWZwAZIONhesuWD8fDSlozO5uh26VLkuuLVJulGdZclQrzLhWfDQvGD0KqdihPvPWh8gzLFo2
oN9iFNsCsY6tVYhpyz1jkZWRtuhfnnJQSEwitHZYb72xlYA5aMyGRAqOJsrCjlpxz70jCZNOfMzInv9h
YVmUkbQL+CclDBl6IjDNHlt9U7DwADiYVz18asG6LQG+UTlyhsPHsRRfSP0/R24A0TFvfWfZbHatfq+L
OxiJ33yDLWJsUYWIGsy1zTLgHql7KUsrsCLmVlkr6Rtb/3qjxFlI2KkfeRvpc7fnt9avJoGDcri+FuPJ
2pUErrVtNhAlkXPDWr/FGqKC17WQm7AriqFXURimLFoa7LABjuLsZ0KRUGsUC5Cg1waLiuYb8aEby31l
tkRem41rNl+6PCrjZQ000iwHOPR84YGd1uug6dQjYjFlnqvxnraAJ3eBdTPhz24/kZgVBlgNUE7Y0FJR
KGvFDY0luhZrpOV9mo7Qg9b0snrzG+Xw0jGAoX6WvLehUBuJqDGxbyyBymVhvH+EK7DRRttBwcrCFITx
KnKHHNSn1IF37BmfQz4TNWGIjW0NZcfSmRE0EddskXTj2EOiPTZ+CUKGW2djyL2i3HrIg3VyhxzD+yGj
9ABUqKDpMbMucV5nxMViiV9YPvZgWmKCgkBu2HOULd7p2IrfeXZNDfaZElzBI+E0+QQLCCoQ67pQ4/Ga
tXp4Gub5Uji6IGFMNTF9AmX1mJFal4khj5VIHvS+hrEupub3utJO99e9fKbXHpPZsphGzmhBjrICeUoL
vM+etG/kdZA8h02lXqSwUxBY8NRu5co339i6rJ+oGCLPa5c7l6yME0xJ7ypjvRhwwTLzQIf9NWye+poZ
cJ6WA811LdsSVv5VcoSd2nu1aht5T3RAYwt/5XrWqmDKbYuOAlynNxzUw4WVCvbYvLWAbRECDquiOt+1
2Pgj3gfNSW8UZqT2oneUltrfef+05o67SmjiE9ZapiSSoIW1upLfWaJlHB19HkWJTeWC8I5yzA8jq9i3
MyBpkLE4ScwcR16yhZUVXcoBVOi45tpH8deGkS5d1E4E1qxL65s2GyVWtp49lsPEW2h9yh2MmgcIvI6N
/t1EbBlqbdpLcophfBtcVrQqYXtaBLiKbHnOLnG+Q17H3P9ohz0yECvHD20N0LXgcVGfAN6wbgcA9m11
fOcHXqLFEzaHHcmNOirg0VnI8F/KwfYk5bWPLGbLg/BesF5F4n95DNjmdCmnHNvrFqCsnS++3OvYcvob
ZU8UhF/s2Jr5dNMnVsOKKbmuxSr7fNlyh4yQp2A+j2dyZM5cT1QAfmL5Yp5oRzmqh6Ivih1rtIvBWjDE
pJq7H4olT9kM0lcsIp/ov/I2Lx3/D33v7ziEU1hthiBI+C/ltGNslB5GSqDxFxuMavMl1tS1U/Dl7kpR
sN05LIbMKBG7+itJt9hoK0A7toC2Y+NRBuUeWFAn/SbKqVqfVWQFfJvdwE4bemSLqTu2KrKNr9CDVauL
5YImR8qeY9LKkXiKDb4otzXHQqc9+9bh/hqDk8QxQXlF8vnOHgtxlKpawzDIV/TsiFedPvsWuWiNOlB8
6f877ejYskOJz9BREunwhz/YaFXhTEjSrt4dX326Z+9XNoDFVltvl6DzaN/22qfehtw+SQA1GwftMSfG
YoQoiw64zJbldyxANc7XdOjK2WFZSTly7JFscaHG8to8ULMHHdaw9dptIX57PVc4EAXEKHgDT/mUZdiC
Pb7/1B7Di8e4FPHAHgO1bOTYOLIu67NQnSwL3dVuy6Abia9SiUUONgUg1o6tAS783V5WjtjsVRtd+wn1
UTc9ZFxn5kUDCfxNSchf9z//1bmhmNra5Ka9R9zhdL1Bo35q10X4oesdewBkHBsSsl37fRJZBSX46ppn
w/YlI1unEKj9kNElpf0AJgqEI/62jjdFU0v1aWY/4P2JvQSmwtRgN6q+ul6S2yhhcjBIWi5Uidwk5RVU
qYQIswuSvzRQ9i4HJrWbf2fEK559vrrP+AnXV8Z+p2wOVWTT8Vmlnem+Nu5Cha8W8FykmPvtMUuYsboV
DKLASx+p2WxKfGRvkoI93Cc2kWDicrSWby5ZRV7EcuolxojKpRtMJecVfrydkTh/wIarcpzRqwVexRyJ
7oiMTW2KbJKQvcJJsk5iFqDntU5+hAHxlqSK5LhHNmPcaOsMkmu1mPeCpYppfepXs1EiYTq8MsrzS5Fc
SeHJPqAzcQ34SllnHFaC2VOllA782BYAMGu1BfiXr8XM54VETOSC8Hs1laS8SCnkvUzMOucNSBS9fVFR
9IqSbCuet/E7JRFyENKS4W6wYAyGxuj9V49DCZtKJF8WA7RJ+fbKA8Nbf1xWL3BdtoTtg6nHcnGX3J/L
qERe6hO/uk5bJ/bXKhOYytq+M0t/CjgPdBMqu+RSlAFj4e1CPu+2qjBznBLn1UIoV4RFciFYhdeEYVmV
VASQeH/GWsht2RV7bTNtMZ7W8zCdfxPkMy4LPKmAo9bSkHhpppwA8qSLThe5ozjmHaL2loDfb7LR+2za
jXjksR90olJKcqsSOdn3GIJTW0tENGtTDtYS6cz+Nol22LqWdgOcUGTujbbJCwnvx2LaPSuuJyLfbMqI
WcvW8Yhf+aAE7sp8fcnbov+JjkdGkZGemVnFUHQbR6YCGvdEnzboSMdruVxAj0YS6GjLgzoCXt9MrL+W
uyPCjup0LZfOSDIBgUZYk3QlVTASXSk5ejzXHbC3ccOYV/sZOyYRFIwvtMf04vXEiwesbHO61s6SaYAz
NoPHDwxES6KSiMK1pByvILcHsR79oFgaa/smnjY68sxadtJna/tsvTvMm7T5bXLrNd8PecsYiQo4kIEz
vycWWIUd1ORgnRk0crtrTLZQVAZFLvcAs1m0uG8lKlRuppEY+4RpRv8/W2/aJNd5XgnKu1Hd6H1fr1Pt
ZmFcqALk6Qk3qlAOECRFyNxCgKye8fQoblXeqrpEVmZ13kwASUkRAEhwEynKtkjJMm2KIkhCEAGCAAEC
IAl+gP2d/GQw5os7goSoiZnfMPOcc57nvW+yRwuqKpd73/uuz3LOedA2iFUgTqdk7CrKRPK4IFuuZAUp
0p+c3dn0bSuiEr1D0VChzEYsmGJdpVA6y1sojWIvMM5I/ilG1+YpDHz7vm07rBwIfx9mEau0DlnichPj
D6gponOw+jEPiMW3uRnsRgQB7MojZBExH/lc9syen5sQvmVDqNoGVXeveCCIbc4irqEcCrwK1UbAfB5j
6neJcpiU9XAV1WMVquJ8I6oMzBkgI5091TjQvLsxaIiaAGAH7QfIFW5YubWFc2DDSZ2qDbO8ZJvSmGEy
EQY6he/SPW2iZl04CdFj8BPC1NfsQxWJp+vS5QccGzHm1ZGQYnbf9XrnSt1fcMJZrENNN/KLZIx4u229
4LCxCXDM+h4BIuLdUHS0i4fEclCRt9VVds39vk4AGOACY42T/roH+JYdjd/dUwTxdMRy7EDwYwEdjP1D
VQGGiKyT/4lKWuujDXGfbZ4zjEggKvdR8GoRthBRd3XCcvGQt8dCtU+yMOla5fsq5ydjFRsofICeRORY
63/Qw0CLHdbFvLUVO1JAplMIIY2ixRMmbZwq1KgiT1Q16U0AAMF6Va7R9jkg8rbAlTMvdYStg/Ojy8ro
RHRpn/4PgjfNOwppdXnJDM6lETgw3I9E9apQ0JmhNrYWFG9H3bJ4oT37vdZ5sMycS904QbtBMBNRSkEm
MI6bA+znwRtHQMBO0UrJsc4yrDG4QqK+1uXXxZspCqcq3uf7hjSGVkc8rFm1Q/savB7YzR7om3GOb0P7
3CxEcqVQ2q8vupMqE1jXMQbfc3Q8cJY0uBued2IEcr/4auz/4sl0nbbdIK+D/WCltn0P+RVUBavWhbWq
gV4ilBtQBaZ//ZyZMKFj8+4hGWo9AkbsfixtX2p12dzqqj7KwrLzvBvSS2aKwiFrjVevmwTzzRHkXdXq
wvoXChXgUOzztsrMA7X9y+6GZ9S8sflmxoEQeAzXL9MFtpFhyXb+DzumWTwYdOs0R7kt3CfqRqE6Up3l
TqH6S8Ws1h1qNuJ+HpWd4fk9XEW40jqrLnV+YBBq7pOLzrODyY26f7QasK6BCgFKw9w+bOVONlbtkD3F
F0VVaqhSwJiU7b96nnEPmawlZ4445gAgKp7D9JPs51Kv5rwmrcmGjnW7SbxD4Gq1WlJkb1nzD/FFwUKF
cqh2IICLc8+B0sWmSh+OVuFh2r0dR7aH68/OY0cKdHr1I5xhHkYsdrjb6GSrrurmzMxwsdnCYfXjTZRz
73NeuIpA47B5hhOwJ+GcBNvHI4oTnMU47x8ed8l4dAr2PNLQuE7hC1gcd1TcI0i+A7epNDdJhd5Y2m1E
egbPT9RAKnlOzRcKi3ZrglUKUR9Wq50y/3Z2CjFXHRhFEiG2P4fuuZMg9iOBUpXcRe4ztiCdlQzFKRqG
Mn96kz3FHcwB3iEw0B182tqrwmGfJRYNnDJyNwqdq2uTe8yHwZnPILCNULB4HAXdOH22T1QDAf5HOD++
DkJzuRnEruE3XB1D+8DqxPUDEKjgyl7rVcdgV+53O7lXHh1yPqm9y6o7yQpXHO8io8xiPZnTimm87HIW
5qZvAgrTd6GIgnW8cAKIn9gseFBgwQ1gyVlg3xmOxutOTNrb6XAe2h9HsTsTl8GNtsuKYLZ+lPXsFL6P
drG7NqL9cV/8j6gWXW8tgi1/lz1bx710+A6oUy08W6fA3MIMErIFtEizwFX1kfsehguhW9d5aEhFH9SN
wxpntrmmiAtx2OFhq8P2WYSUsL+BrkobmLkHVmxkiFIsFK6DLTh6ezuC79ztIBm3ExtVz+wU1dDZ4V2P
cU42t4D+hmgJonhw2MBP8fNlidX8cMAI2Nu4iMg86p4hxlIovrQ3xFO0fXSW5x2ArH0PKiC1mHDj3jqO
qHlPQ3n7u05hL5w829wt/iOqHGEeNg/6Pt9xkLyWG+taDhEXdcWTpnQ7iBxJa+BdbjfRQbUHmC9Edp8Q
0dBbc5hSYSbZRm1ei2t0FGQMrdTw9OHHTZgtxfoYaj9ENgxBU+1iYCny+QvHHjcOFC6cR1bt/L3f+0//
eefuDpgT8CXdeR8WodXByo17dnkGYQQfCXPZBUGanc5BYgjA+tGxPgXduPa8t2mDoDjYLsy3dHx/m/fz
outU5WYdjEbzR2dm9hGggBpI2McYPFqCCMDqoJvwmp1lRJdwLrnADIDbI2w0D9vkRhCNoGx7Dgexz0Oc
hFxO28exjzpbsRFZcmabyDuYF1Lb8Wj84mggZMbSAnHUy4PDPcQDSie/IR5HVvcup5q6AkLzVZ+3rn3R
LWaP2ka3UcwXej7YIdjHaE/ViWw9dImVwudT4QSLjgtWFK6vgiAN7cNFlyRYdHJWoCG0r5W9OZ9/gaCf
F3WiY94FKTfLHt4DSmDVdneg3qBNMdqw+WgP0qVD01T/Eaa33c58OsLyWLzW7s/VxvZLGMXBpIGmKdis
sjtw6ksHcQyzc3pLng53LuHSkidRvgHJmK3mWy4d0rh4REzLwpmdBctu92HfK8+5tKL4ZM/pUIVvuIWz
5p2/3CwpllqEzoIrsYAWaHu8QFmwq+Tf9yY7XIxiVB4jtQI0ELzv7Z5xzYkGu/z45tlGtZkPDQp3VDW/
ts+Y2YT6qhPbNa0L64ZetdnRazbJJ0BoDoa97h1AN/W6YGr4cO0NeRz3tze3ji0C9L2zcF62i/40/jzd
I6XsdTs3NrdYBVnxAaR5SKoSfTy2yV28D+e30NFLTqjcH/EdBFDW6mMzvlD8eCuWfMN3mYyG+THA5iUH
UxRuWLl5U5Bibvs20z+QNnA1mOAiMhOGeSTdn/VguwvWYd9xGaXCet5sgmXZQcjjqv4eFg3tI5FLFZdA
UzUtG9+35lW18wBrk1r/T+AUxPt2747rJe1glqRuClf1aNhPNk4uPYB5Yz5KH06vbfY2I4UN2oudDjbi
wyUyvsgCQR+lcQ2VzvJ6uakbirZcIFuC9ebzqUBSnehX7EKMK23t2b11rJj3DzhbpXGs8Zd65SMT7Kx9
xNmsg9i/5L9wG+jQ2rHzXECtpQV3N/39PV9a8ECfa4cV7rcWymx3Che88XS07RQOI3MRmZlZlYLbMati
cDs2zLgZNYfr2u3G4WDz5k/6f/Xo6OZ7w8M3X6+gAAdlN4ZIb/60T5SYmZUexPfa3aiZzkh400dkGROc
dlg98HEceLQ/1kW5Plip4SB5GL/xADeq6MGwKrEP4fxEyGZ886d2fdrb+P6ECqnqhsHWzetwy22tNwPo
hsq+wLnLfQJx0x7CDqyR2Ec8CsHoEaLe9C8Q2YAWrcfL0JBRba3zhEJDe+vmJfoZ5pmaMcWIfFNu3vwp
DN8jjJbYxgD1oS7lSrfoqJGwWg6dhDnYAmENzBDc156HSQuEQX2Be7Kh4fegpXvz0rBrrskjyKIMHikj
MSIALquI2sBK4QftK3t24gD8pJSJtmMbJ4/7srImPud/l540aLz/SmrH1kcGJf6wNlLT2J4Lf1AXVXkI
+PHQnIlkhdmFRJ4A1zFAmL1EJ/brEnFJ3M9THLZXr1JRt7RW91gBu+b7a4iy4HVG4GHXhL/BUFEjggHH
HdmbZqVkeKsKRS75YeXQ4zEDRWnwNzxLzT8YeA/fvHQECQPF30aD0c2frsLAsPcfhlAya8pb+5WOKuG6
juE+IQGCBoidCvKC9d7Nc0gSHGH/SMfOv4d5xMwO4q4DzGeKc6A6ckXqKfYE/GLz8+Ylc2AGiPSw30gv
QlF4rDL4V1LntR2J/cTxsH4abKn/mUeocX/auwOQKY/YdVANEtcDWKVeqYceFyxp13BdESBblpqm9qmb
5xCI7N68BBql62Ng3TGjAk3qm+cGSH2vQvPGVi72XbN7YC+bg4D+WUEkBspOgJ2TvG/nYanxh9+FfmQx
8+F6KXr2gMYZZhfjnUAfajw8k3POnIMj1BmmDNgjkJGGZNSI8W6y/5RoAjrl5jmoA1Mpu+LyXR/b54/g
a9YuW6ZQPA5138aeyc6GR5ifuflWifwI4M6egFK8reJJwMqonl9sRJm0dWmLF3BpPQcgR9J/FuW38lyX
zQP1T+nquxc+vPzRCSjZ4udHJz96JukA20/87WrC7334vD6XlHuhxws1XeoMf3TKP3eN14S2sK5zVfeB
8i0/79ez/+v9C1Qafsuug9ZctU/wb3yWir03qMd7zVrymKsQvy9NY6oC37D26Oc13Omj42iz/YX7S//4
Pb3/0XfZ9if9/lehDuyqyW+7BrBUey+4zu8Ftv0t3pO6w/YNKAI/B0Vf/MWnPgnFZbs2Wo7ne5fXwPcv
83v2XN4+a48+Qw1ltJ/tQPvwChWQcZ/vfPQ4++k7GA22AvrBb1u7pZx8mVd7m8+pfrpovz/p/fUex+eq
PdsFV2x+lCrIF+xbVCu2327wiS/4uHznw3eoz/xd6hVfwjhR9fiS9981b/VJqku/b5/R92/4817wn5g9
x9mjV+1anBd87RnMG84jKUVTs9nae5U6sI9JD/bWWaizfnyKurBSjP0pX79ARdTHqH77hp32T0vd9tZP
pK4LCwBarlSLvfzxCdd8bVVo8c2n7d0n7ZW3ocFq70tLV5qzr/PbT0Jn9tYr9u7P7Irnqbir/5+jeiyu
8hg1ep+EVuutK7eu33rH2szrugLwo3wH98dV36QC8GP2qTPe/kdvvU11WWgFn4LGrivRvg5dXbTL3nsN
Gr1oqf18h8qy0Iulmq7aj1Zbi6Xi+5a1/JQ/7wko2H58ktq8p3i9i67K+1Mo5NrPN12x9mn2KNRwpXH8
UyjJ4rtU28U330B/2GdfoUbxU64g/Drvfc566Br74Yr99bbf45J95zH1J3R8+e03qb37unRv7W4/DR1e
qvNekWYyx/SE7u9avWft/RO3rvC66L3z7FuMyxlv3+t6n+rE0DGmTi/1d9Hnp2QV2mi94v37JjWbX/cx
fRzPQ/3msxyZU9QfPo/fNC5f8P/8kv/3l/2/v+r//cIv/fKv/Oqv/fpv/Mav/9qv/sov/9IXfnPbzN/5
u9v/3t//+39v+9/9OzPbfvMf/MN/9I//yT/9Z//8n/+zf/pP/vE/+of/4F/8y3/1r//Nv/13//7f/7t/
+2/+9b/6l//i/7X/xD3w+y/Zz1/2//+S//9X+F786b/9pv/3C2zUr1hTfu0Lv/6F34i4lqKsYKBEhlzl
ExQr3twEA2hih0/dQ5SF4kow3O86dNfCMWowEVJmjgJomuB7otJBNdpo2dnVUDEvCkut8Bg3T87degSv
AZIddsJhNj+DMedlSnPAiO8Uztax83qstAyTloDoDTyspbBF3ZvIn5Nmbw8xocpFKCCbD4YgNME8x1zE
L410haEGOxqOmegH6IUZ/E5korbA1AdNCCByNcNzyK6sZh4g2EuMFCb4RHUMgA4o/CKmzUyaPJftM0Rn
4/tIaVB46856wLzR5NsBvIz0W0NMGxzofe5YNoGkaLpwZBHLbkqqxIza5KgrDZgFQ5yVGRPELQDSb45t
jxFZV8NaWpDWJ6QLFXu02zCpaa21EbNmIP2LV3ApQaceqbpxiy4l6/rgjdmzEFM32jCfuW9T5wFPphXz
a9ayZnbHIux3Ps5mva7xKvswalZDos9cRimmUNS1IZsG0nxwP49UQrLB/UcwBYlHpA6QGJwonlinSDl0
J232IDatHHXdbFKrBp+pWGXdzLV9veoYQ/flliJv3QCiNMRtIzTl6mg2kdbWEKtEckth9mUyWPG+wMX2
y0IEGkHvYfLB0bZ7OysxyszcHYXMH3kz9hlAOW++XtbNvTaxJ0cHA+TvSnncDsRpbIFQ4GeGbAbc/i6z
ZeF7gyJHFEN3v7kfJNNAMw4Xbu50nA8Cf2tjXHB5xkPs4VqG3hFABhVlxQpGhUB7p5u3pqr2jgWuEHPY
Al1VmYqZgDw0ZNlgcD2/UPYkfkvZQMcBON2is+Cg/Kp7dyyrLTCgDvRHsyinwqDyuO98UrsXmzyjNKU1
4wGbLMQOVky8Qr5aSnpVd3R0UECxoREpZiSsIJnrLnXcWSaHvF+ClqM8Z/dOIpbJih4qRT9iQhA0efgM
CBJThxTcwnia5m44Uyt2gyUHSy5Hoty+24yJ0A0+6qII4XadL1c+E+AKMf1rbpJdnHn3TRKvmgBGzdd9
YgkofyYM0P7Ynx28NG4CZUM5F4j/VYF3akiMwHD2BSgHYXZdQpucNZLdJVV+BfBmpmsmLgnXm4DdyTGN
BPGikAIOUVJ6TXLZtm/Yvk7dFHyBs7xmxsquLB1OSDJgtSFES60nPCoAhVsbA0hRVpvWeVtVgIMaopoA
o9gR8WZI8vHKSshRT2pzsIpUHEn/nH7HRtoumrFnBT26jjS+0pBNOgP8XqAP1l3OKGsz2B0roVNuG7dt
cYpiepa6G/CqJvLnM824UcbdMxjFrmarHuLk6kUufGazhmyHeWrKkluPuboG4slgzdoEkoSZNd4DXg9T
ra2C7LjLMGPvFcipi02fO7aLalG9VgNGAAQeUOLUSOlDPSZIK2Mc/V/xYGFBpD0lHTz82i176zhpNzYD
4NQAk0JxZ2HD+xVzI+OhwFpYBpF9URpdeBinpBHYp8zTbEBFBE2TwSDx/B2MSq5uFIEW6e6MvOg91coQ
qoZFJHCLyCTuIeQBm50tQOa6cfiCQQdLpodIxd6OZuYqlFxLHUD7HDBXyB6CusExpxrfi874A/wTWeNA
2RSbBCjYUUL4DsVZ19Y02SIyuc1D7NTx4HE8b3PWxdJIsC1BUhxYtx/dGARO0QNDjXgqNZx0pSqZixQK
EhPgCPa0rtR+a0ACPCA77wItsy5lByQIMhfWQqwzSi4mzBM+wfBTZOG6EAWmwbEztsiqjzECEL7nc8Mh
bsAoLEt0KpLmhWvLVt0HPBxcxGm1tAZwAyyrA44ALIpBf6U3HppdN2Z2mQ9Yb0kLpKEWWXG/9R9ZNOXK
QGaGq/s6vxCw9QpdAPNCktK2a/UhfkCUX/cI1SibrWMO/F/1jbFrRunejtkzHUfYsUSFRG2LAEd6lYvB
MNBijaf7qu5BoPfwhGW3y4TUbMyRwkP0Fakt1EJyoxTa0fYc2N4PxvYO7SLrFhbNGlHdLVTdug7tGjZf
QVgdjwfdAxJVtH1BW8vTqc6Js9YC8IzAkj3KSg3xEEJB1mGrHaUiNXQ4ji26kONGBfF7KDARLjoeRvat
igRf146Jsi/dBt+akLurgQNlFQK0R0xkWxF3Oaxn4nsvCytA8MgMMwlYmolOSBoxT8JmNSJ2gZ3vKN75
2E6X1ojGg1QGVjcEoSA/3lBYigL5NYj34AfZEVQEaoaoHAie8MSCQQ6LrxSwVF1YjPuuAWjr9DCFNjqF
y9dFsquSPAs1pTcrKk8Fbmmygp0TqY6ycO1zjg5mJXaA/mh5aeGBwfCoHbIwmYku4jDZFue4Wngnw9lA
UsCeBzJ74hrAEGcayUomdIvoBj9u5r1aAjZ8eTdDm1hHOHBAUGiUzWUgl1FcSsjVS7ATDOYVwXRKVVaw
xctTyz6zrz0CiBRCeT6HAu6rhzh3bZKR5wZeplQpjlQgnKODKxdrqEfUevHMFk4wicZC9qLHLa6LShzD
wVGqQ3F3By1LEhM23wJ/22wOepBMqRpi8G0Poy1KSxzymmRYEny+YdYy6XLUW6h8Q6M0+hZ2YaqNAo9A
AhFZW4LwikEGBRAm9THK3FtwnX6Yl8Jr2sXujnOZAmqY+Czv12iKbtKJeEjg8rJHkXSMP/bMVVho5qhC
dHgIk0b4CElbAS7zW3+0nxqQnWVHYRx0cFnhKgu2VVY4r+1b88UBaigh16ZOE+FhhBSsoITzwkAJFEVQ
YuOi2L3JznBQZbPR+B+5MI6N/07BbNbcyEauEJ2wXo32k01Krx/jtbSgxOIyKVCbTnauJckpi7qR0gBN
R2CBaapxv++PqHKI9J5gSXV19Ou1G29m/+lJpcdgZwSelmoff2ib3iNj20tnJeDQm9Amgzut9B38OuEx
od5zxLa1Aop6RzRtvl4frrcwW2VdEFwiSbWJrI6jIIpY83HSRx7aAWSwD6XVXI6YQOMpQ3WkISidPcn7
ONuddh2lebviXMEeq1wvcDlSogdoj+ERDkn2lGRXblJOUNpsSObCgXEPdh07bClMwdOcNjb2KYTs2TD0
iiRyMWsxpofC7BG9ATlFbMKYPX3b99eBGPKEum0OW+CAARNJNXdKAvfE/JQyuF3w23Guo8VdiPdpKmLf
KJ1i6aoqkHdXEryQrifkNOzT3PTLwjXAe9jHGsolMTQzWHvQJ23h0ke2lunf1arjtImDw8zcHtc54SsN
zRKvhkI9DGras3CAzaVvBhZTVGqq9K3rXl7SCYlbJiTNH9xcF6CGWnOQ7IL9De3JSvVn+PVIkuMkH5Wb
Wyiwwb0Xg/LlIWV510t6SSA2q/oGBEm6RQnWIEZs0KcELgYO3/o6fDRngNMWFR750Abt82FUigICCcRk
QOUdQttIh82+tT9sv3iurotWV1iLFSX7lwLZ6Mi27TPuxq0CIaejJEAJyyWJ+vZ7UUSJB8eZAgeyRhtp
Z0DYXXIRUlITqaBQe2dgXUfTFIemNIexM4ptDhWAIamOzdfCU3APyPb5dTLQRhV1ALBEwVDUIYlNHRd3
rfS5AIB0lv1ehI4rrFdJ9NGWMAtacE8A2oAuML1Ks3KRB4YNu38DEmA1VDvEHLCZSoQfNNqaGosZSXs9
+0zAFBRDo4CEh+koIFOagcE4E6MQlJg4Agccuul2QagwHkY1A6xpkEOi4IBZuZA3A8i9DOjMktkRPWg8
qIWb0NFDANc2mZkZly52Lb3RQLQcBK+cN9EsB4MoLGGHdtcsFTXe4lgg9YdhYkVb2N2lA/d6pPz6tgMl
rKNeY4vmrqtU7beRXVmp0AW+bwRLpDmKqIjZhf2IVASVdg+19FYQ35A0un3DBeyL3TCoEBRcdkurN5GG
LeYkdn4c2wHgLoLRRpYxmxpxl0JaVdCyqWxfQa82ERqyPWu4b10AaYV9pCC/tWGWWnBJbM6uA2UUJIy5
NbPdGGKiwQDrI3BKSxCh4jaItcMadhIsgMVIg+FwBTKAGdGIKMJuwYYf0Z456RzZAx5kiS+dgwiam01C
Jhcs4DjEAzxtloxGYHnkCk6gQWtBBAC3CZ+oeyjsVYjqcauMQdkrNQtAinH0w8hxyVSorTSE+iemgd3C
o0QRo54kUO4qt0yIGHqIyDqq2ye/HQNH9awiqH4x3F8ixx7XKYu2CpnibO4dD4aSkQI6BuKGNsGLSDdA
zYQQrRnZdaPusuyNgtLXRMnOmG2x6tYFlE/BK48g2AgidyizIGMAB1uc2QGSWlpy5YZl8bOtDYHT6QfQ
ejlOm10UuOD27hy9OQa+wWDmIU6vxgxyyuWqehd2LSdUzjEeLZlGQaeLiMHucdnr3mQ/j087KXBBye+C
3Y4+wvTjUYu3aH4LIkgzzJUxoMPTpOFGuD08etQskRviYtMb1f22VMabFAuG1JWt8tmIi22icEEzGJVb
QcMsCx+xu5AcwBUlH83T00tSqGCLNRGqyt/CcUQyugwquxm2p05Bc8NsElh56A3Hs9aJUdS4+MPqIGKe
RZCDSmojiGoEJSCblCXZ8Kwb4ZBL1zStR1yswMYVAb6PdVFIjcZmiODxjmukuctYOPZdTgC0cHsE2Pe6
UOZ8t5JdXQXqvFAwAbuEXYe1cJYWnHHinaoZDmGSihw8tMGWvr7PQhH3Hrr/PspCwHed7HHt7v0bCA76
DsnDhEpkyOCFO1DsDPSqH/Tm+gZ/D5QbUmvKOJuIjQO5ei2SFD3Qtqq/fnlsx9hofKT+60t/9Yz9iYLZ
f/Ws//K31x7726s/+NurP7n9g1dvv/jGZ2f/UoC9T8/9QIg9++X/ef7F/+vyuf/7hbc/uXr9k3ePf3Lt
yc/Ov/zz8z9Arfo3vv/Z+Qv44pnvfvazFz599vjtF5/99OmXP/2zM59c/5PPTnz/5+//8e0nP/j0xQuf
XH/9kw/e+uTa937x6JlPn7j+86ee/PnpG7e/+yefvfzM7ddetBc/+977t3/83mcf/PknV4/fPvfq7e+/
+cm7P/z0/F/84uwzn7154uc/PvHp69//9I9/+Ml7P7r9/IXbz57/9Pqf3r7y5GdvX/vs+KlPn/7LT0+9
8en505+dP/PZ+eufPnP99jtvffripU+vnrz9J+duf/+GtefTZ37wyfU37JVPT7/+6bnXfv79lz678vTt
v3jV/v25Pc73HsfFP3j59ok3rc0BJ2xs7t08Zz7DAKYbJnK5UgK2jQzJmCC4augYsG4CCZp91RPMCbYW
8rY2w92psSU9JsJr5eZ15HTJPhdaiJXaqRIg7wbBWKEHHX5adwdhvA2PhJOVkIQAXgHUR5kUgqH6MGbJ
Tde53MIZEy6yqT3ANRAzmtC71THhd+I63zxX1ps3X4Z9ESjZchjwqiFzLkBagm7Pm5oZd/Ona2Dpo0SW
Y7IEIhOZVrcgTg4z9eUeatU7/9w2XQdQNR4xq0vb/pGqKBvnbA8aB2VF1VrreWvMzZdXR+KVEBjpfVg7
ksxeQS+zV7Fw2NR4Ckd5E65GGF/Zc94LlRfsBWghULUSXnoJFac+6hn2H7HmV49EANm8/B5nSxkwvsbN
MkyBIZCVfSDxXmYmA5BcYsTQZk6SrdK/FWjBJmCS0fODJopqn2RJ7A+85DaKjp9kYWwVBb/Kf1/lu5f5
1gV+7ImoRK4i5Sf+9vSf+1v4/Bv89zVW7L4W11FV8mv88HNxneNshm76GptxJr5+ultDqWKw2ngJcDTp
wt++epL1y8/wM+f5+2n+/jN+/QKLo1/li6ejSRejbLnu/njc4kJUDb8Sb1lLXuArF3k7Nen5uJeKlL/B
eurHvan45Ud8imd4R/XYxahQ/gILnD8Vdcpf4/9Oq846r6BOuBL1zk/xuz/gTc/FXX4Q5d7Vkxeyeu0a
uKeiSDwHzvvZOuqElznHWy95b+MBv8NC7M9HJ5yKe/0gCrefZm+kausvRUed5IfVnu/FTc9Hj6nlN2LQ
7c+no0r9j+Je34su0gVVEv4Dvqjevsi+0nx4IwZaj6O5eiN69Tg74Q027wxbq68/EQ17HK97XXnNZ81V
jc5TbO25KGN/IZ7iRZ8q3s/n/bnw7ln++2I84Ktxr+Ns/7Woaq9G/jj+1IdP8JG1gk7zxTRbTkfzXmOb
9ftZbzDa/Awf4Uq057WYWm/GTdXUNzm4vJG3+bjrd6DAF8rHkOwS2fXtM/sDx1I8XB4pRVlMABZWZpOa
xdJWYHOYWGPJNdhAqt2wVMa7UpTEFuZ1ab60azeufFBXDhBQA7WI7upwvLkCa9I2ZLOugfR5BLtTT44q
rrIfJV1QIbN0vY2aSGgP/TygkFbNI6AvW9mj2fZbP72r+GiZPfnSZvAsOkVKYkfFRH2jFKjEq0yYmTiG
0Hxxx9f27RwmtnxCITUIOiiSzbbQUf56SQ3i0aANvs0XyUisySDANxBUWBkio6H8LnU05W3XSXl3b+eL
gbmnzpsbcm4q4Hmro43KIrtmCPoKidta2BpVp6q3DqURfAjFrEtHgG2VjFiPezGW83SMH1yb7cBV7hFL
4ulr9rMnYRtV4INf+NWUVfxGwoQx/W8u06DbHzgldokRbF4F5Di5pBSF2qI3C9lNu8vezlIW4KRzgc40
Q3meprenxOwq+wd99+noXsH/HWHQdtLCT4lx1LQYi84ZKRM9kZ0z1lQoZoh1PRvn8Bx1M0tfPcOoIA7g
CN6+M60ArzCJFE6fA1A31SwLtUC+OmWgOqGy0ikcxWDndzLpFxJaZSZqj7NlZucB2751bNFdzS1zGcHw
2JhEYnc18u6SswOYhhx5Twh2txL0A0JhUnqNcGLFOMEKjI3JxmQLo9GgJBez0bM7FqnSxRA2USNePRga
nXjee9hD7NPAoHUoaLnlKjCujwG+wVjcvIjuok+RLRkpFyoxxW696flEmwf7BaQKDiPSPXDiaCKtro63
NKwDOGxrpHOBI8nS9sOBo8ycD15LIQEkB2iLxC617sCcerWTmEysIseyVinHvtCtYvRX01zbGkMZBVep
etR+EIvYx4PVbAUY2Ao/nhsJ5yRZqWxBchW7G7tj5UFRXKgShx+sSq2T06BB3HaFueAvp31yZuYueqnF
KOUJ4XHU8v+QjiE/aeSxnBF4u5u+BhmJ4HMspYyAwkqIGT2AAj6siLZSTQYa89BKqrrOCrS/HEkkxRJf
C1IEqPqdhA7YPhO6KIuFY3TI6WTZYrBOqe0KIf0Efoq4FrSWmMFnSx2Ltn2mSJCPwGMUhSJofLYV192l
Kp3CRRT9ZP+FZkHVf4js+TFoTciYMlEPrIT5MeCDboZ6FHEhzICWPQZ2wOQ8VjQg4xZfZDiE8QxXbYD6
Zb9wWJGjEh/BTATgEYEJsI9Z2LKJKBsUHZB1w+Mx5klA6caXYm7YbuE41dkU1KaqKOYRTjCWj4cOUce1
07ueZh5OiHTbEkYoduq1dv0eS9ocgkOsjXuBoxo24KNBaWy8SXgJc6ton+IT/YEdinbIjhZd/wOBXSl+
1STGCTfkVcAxPcb9iE4EoG91kkJzEBFHMgWDZPszqykPsX5lmPgcpzpHb1VBaWozcp33bHZ6IhtjSbn7
XQlbHIAn23N6vbGyh2tQPGZ4l7OPW/9D2s3sy7vTd7caxKNxchKZxRyK6KJ4IpvZeAGZ5wFrAdgGBhnX
imsmAY6byDP0JssJRDigWjKUjRF8G7J3601iZlHce61QIYK5UsUj7B73JUvha/3AYSIOqmTjTII+1wo+
2rv7B5EYJRiApR4eUuFTYu4oC4QsZ6ARioMRhZ+TygP5sILl2FW2p5vA7hGAcyQpVmsf5hfQKbYPKXvv
QDJdWfq70OP5n1I2PKDLq5CcdHdXQV/YNLG6lxaSXXJHbcbUrsWiLpYCjrtKZJPALwn82ygajPUWake9
yWggnV6issEBGyHcvNPFf789EzuW889hq4hR/Qg1hCrtBwCx89GWfc0QzzHwkOT9Vdkn63Yu1kIlDAI5
6Ag4q3CGMBkIJR5KViSgjMK5rpTN4YpabgQ8UtbbY6GMSxYeg11KqUxBDjDXWCOO9hUCDRuVFI485d0o
eovN1VX3bI9QYquhKChLAEMdNuWS0hnffEU7P09sx6+F5UF1I2w0xPygFylCs62dkwgosU+XkwOSMP8N
w7ZMkkSGp2ruSntYAtM3ylOOWTdG9FH0SeHZBUoxUmo6YYm3MaBAFIybp9g7q6hT2iKZXOubo0OWIpZ3
gnUrjY9MTkI7F46GsY6+b3zMbDfrnPVQGikRxSk0sZRZQsatI2O4s2PRgRRHS6HRWMmdFAozv/Z2BJu4
G1FjV+ix+eU7Z2/iEDR4HYMtP3XHaT9IzIr+g9npEnvsjMNUkRCmnUitXyJ7bZLDpNE6csi8beQqV43O
35dm2BpAF9w7Z1Jy1BEhDPmDD0pQ4u/GLqqTriGqqOcemmBO9N+Y0sY+PhvzZTahghsVgsCukPIwzRI1
aWFC6whCnoTqKcRyy7OhlCOzIHhflZp4+vktcFoRWEbr5oiDzr3+H3Zvyh/jvk5JeQS23pqLDFB8mZYi
dla7uu3unH8IXFZbARIqqCZDMVhA1nXlhHP9UihPDNaaow64mnfvybq/z6QB7I2jQ2Rz+8XKJIFpmgQL
3Y19pzssj5a9td6gHO2BmG+NkjbEvST8eQvrb1RJGyfSXcm6XkENMVqqW8lHhC0gkAHtqz4J5a4iCZil
EyIKgcawyrDDCdQHj7REDqV0XbUe5poTUxqqUdq0J2hYp333oeSL9+qYOQflOUC9Sy+Y2YFdngZTk7CJ
rN+nIgz3gcWsCAGS8YIKqBAj0+VEyAuiIbxWd19atSnDu3mfwJyD4STBXb+USCuoPux2DjzNiiOovkdZ
vrDLcTdobKAnCUtcMVcRiJqeKg0dTPa9K/lZx0DazE9dV8foIOFbKE8AAWZPSgvNVAlCS/jQnNdJ40x0
cMfMFqtVAs0hGw6Z55QPt7kWGnLJsCxaclVZIJg+JEnD4eAdwIVQAEsroE/L13ZgV+RI2ctCSHvgQhKB
oVClVB4HUrUwC57oprJYq45CP18YJ80f9J9QyECzJGTE8j5UpWdptiJNCe0RFIR3TcyKCsc19TpSFGJG
MX/k6YX+xz3uZsXkolpfT8BvKBsgHWs7yEMpJrM/WUEBIe4spytvX2ghBarEZDNi58NN0z18x44di151
hb5Bq26L9Qmf3V/BPQKY0iQMclESog89nYStNMsc8TvMqYdSLMjOEy/S+VCKFUhJkDGFiiW8rQVeYoFg
laOsk7hRJWBxwrMTjA3Rn127dkEUbVCsg2WVPEjHDMAep9iKz3YBrLqNPcFOABLXBv3D1YR7yGLUXd1z
bxX2qYgiLAEcZJRCNWHpBw1Xvah5WFpHqgTqKBJmq3B9SlhGUnpE/ERVQeGRMrOKTQLoPoGWQmFn2zb2
PaIiYV/ZRHX9O6CPaQMhr4MCE5LB644rr3Snks0YVVhk0vIzWwoSTw4TUzkuLy9nrx0KktIc0lmyn7/q
ap1lX4gBkD/uTlbBYRtK+XlpXQbzj5GxSt8YwnNdB56/aRmZ8IVq81uHVKbcqkGgkQYqK4b1u47qK9Hm
Li23wA77CsDFV5MPAe4O4khmbbpHD2tki1qU8mHp+ZRh/R+pVNiZmjSusdubyFNCqMdzctY+9uQqWkDf
lGNEK9Lszmpkq2esdcZjUQdzcj9nE51qf+aHFo5y4AzjVoUiDSO6bTZaLtkUsAtMQV++v59grzNel9hG
FWejIouhDVSUnSJoBvfVlfUFFHtmEvJOgHGiETTMhGJ0UTxXQMhKT8ldXuXEhuvjyrEktgRowQdQ5I7G
NXfpaQ435f+KSTHegiITELjr9CEUhRisJRQ6dbDlp8wnFNmdQkRw9K1XWFg8sSpZkJS8zKppz99gpM2v
qogzoJv9QnXBZNDvPOpzUvbAQYL48eRuD9UwRXx27mHdUBRwGHg1FKzXB6qjxf8KWFwZZklTJ9ZnN52r
4+CNBjbHtg4AEXnAlhEBP1IR/QcRb/Fwqfq2XwAoe/xgtcIWKbuTg4SfOLaYZZRifTSBIyHcUJQOmCw6
rZKlQLtzBB8RzAbhuOaKUGMS1wLnfoLKYh9x0UnX8Mb4AhvC430hRSHWq4i3M0EjH6zqydKpEgG4AINM
OxzkHJNYmdnAe80gI3CVw4WKcTVL2kH7RSBx2AcAHUBvkWsVKx5I4VQrT/6M9pzxEP58KIZysnKPdXAj
Ip/BNikSqXouMjXcqcfaDwivI/Yb91DZr8TQbhJIrbhL+y4QxgIV7t61i9Bp3txLmAUmhgrFXjEbG/Kg
8FsnVgOhN/fA5tpwzDBqFbqSemcZVbdkwkQUp+y5H9Udb3ohOSz6InY2wN21+osEb04c23kkJHaS90Jr
rlfaoeX4InvsbqLI91RKryhHUofGZUqWryIIC5vwQMUGRHYUPl4oZj8Ei4HAmTyZEjI1eeBHKmHnYGM2
2G0pB69RRpFNL4VcwKZC1RTMAWhx8soofk60J9AHgy1HQQqJrLXPiVr2BaTGOcNcDAOAybpR4USWsFNc
iqrEE+JjmRiCQYF1wOLjLFMqwhTeXRkGdN3jrHAxyP/gLrrqcTgW7ml0FZ+TUnwV2AyzHdVtoIaPmdaF
doAKPWudrwo3u6vYXW3i/4t3ppjMQgpw4CSBs0QH0jMSC0lVAMVmZBeOUqzAds6RbS3D9Y1ko28P3djZ
NelroqCj15tlhI+2yvaZwryEUtGmFSHxYYRAI90pQapuwBgjMZKFw7wwRvtjb59rCSegYKN1VP6mqTNu
kgRB4bhV+2U5nWqJn77kQTOUvkMchdC1eZX+6ywsQOncc6QUugPMMdTe7ayFD7ZaOutRCPpuEUDDfso+
SN8Wyod/85O/+eO/OfM3f/Y3Zz8+QZW3S//nMxBQGsKthL9fqcImdxrCcxp4ao5ooqqZTVeePXx3vFL7
52R71a6GRiRNiwxq0s5aqfYFXkuoLrA46f5i7jswC/lGVyljdIv3CAhvPWDVFd4tuGb1gHoHastgxcFX
iXZdJfBWwwgkvtAoH48dOuyXVLODalrKGDNrbrYBziMp7+spFQuqUcurZ89jr65ApxCudyn0l+BWqr1h
bQ48WhM6dKD9OGipceZf9UgZogpV9AvgV9b8m5dQdCGJS6DeizXTbJ1HFIusmXZ32Jhnm1k8JW28a0hX
SIENHAlprIWsQsUiqXRZqFd0hUpEb0ld6qOT/hp+uwgNpg/f++g5qihd56tPUBMJulNv2c937f3LH96g
HlPSpaIq0nX+hI7VB9SZejepSV1q9aik5MS7vBPaSR+dTO9CA+sqtZWuUrXpCjWw2FJ87sOXXLvqun3m
bVdKcoUoaVt99Jy9Az2sR/WUSUfqmitO4Te07zj74D3+K00vaU9dSwpZp5IG1AXvDehlvSfFL3yCLcS3
vM3WllB5wt0etZ6DwtQH/rxv25Nf4Hevxm+u7yS9LHwPqlTtfdH6G+x1tVmKYlQQ452fYF+8y7/5XXvt
UbxCJSqNyLvU/pKG1NvpOS77qMVoPUH9q5di3PxzV7MrX4unpuYW34Wal/Sp7H4vU6PquiuOQQvrvQ9/
lO5xnSN6ydt7A33qilYYj/d99EOV7Kr0xzCW1qcYN/ZB6r8bvO9l6of9iPpZ6JPTcV/omaEtPlLSJPsg
Zo61ECphz9nVNJbPffS4q4edtG+e5DXepsLaBSqLnUrXu/DhX6TeYFv4JDEjLtiTQ9fsGY7RBVzLR/k4
nzY+p3l2nb+7qpeN+XuatVI3Y79f1W8ffdfnxnucR5c4d6FBxvZRrezZpFqGsX0fT5Pm/Xtst+bu96xN
p+yqF6GidevsrTc/furWqzgpXBVMP6Uhdg2qUFKXku4XVbhO3XqDylpPf/wklLbsc9LDCpWx+O4Ve/VV
6lWd0Gsfn7x1yb9xzfW4zkG5jApSj/HEOovf7N+T1iqodb1J/TB8421qT0FZi2pW9u47dv+n7TdXCbMr
23PgKnafd6CqRY0yapndum4tOItv2TfO8DXoWulZoRl2PvXG096+t/xzJ29dtv/aM7Adp5KmGvXP+Pmf
hR5bPBufxvuN6mJSLXtUuma4EpTU+GzooTf5PD+l5tdbaIv6FIpo9hoUwrwP7HlPUnvrcfvuKbZGCl34
3GX25CnrobfwROwHqsDZ+3waKYlRse0MtM3SKOBzl6gldgpKZlAdY9/jjk9JzwzqaP453O0N9YSPtLXU
78bWuLKZ971r0r2exvgVzAyoxoXKmV/lPMeS8+/Wa/68JzWKVFR709p+yp7/9VvvoIcxE601j3Hc3rHX
NcPU55rJb1Dp7G2Mu/rePvWmK+W9gxnT3Dk5VK5DFWlWpUaYIdzdghbm1+s1f1XnMoFvUeVaWLieO92d
NguWGGMw/iXyZaab8FO8WNU/Ug8HRKd4jo2wGIRktwDIqogr2uyWzcZiYpWDFuGpxqUFpcHpSSJm5ulu
T/4Haq0aMcjMyP4Gi2S32eg9Saars7yrBfhUEiGA5+AAHwFxwF316K7EeWqVw3G/e59HNAlrCmgIdYS3
3IusRl4veXY87M06/GITT8F0SCNMz05ILdMJYUoGZDWa/HbdHW0kq82zN/NfeejL36LG1reSlTSqlLxb
gph2m+lZXGqzJRtmKVl3we2ambk3aJOqFyOoJMJNe5BUXlwdJCSj6i8Xyrybiwqzfm9HohpsOsIy/1tV
wipPQiVVd2tjMHKRo1CQQdihN1psxluANirxA1zO5AGyo2jWhy6Tdd9meUz8vb2dxhrxiD5xVzvcSWWq
B/V+F5UplhaiZNPyaIMRvpV62B1WSe1K+DXOM4xU5Bk9glVXDQAjjWf8Uqy1mdmWPJ0WKdINxhv8W1ci
Q2jYderq0OkFnKD7v7RTro2BLzLYS1YyCM9RvoR9pjhpeP1ruKLChuZ/71tbZz5ipNCwO3P32+RCZeTB
cLYxpw4ePFExfXlsK5XKZLkgBgUVShasVu1au/FSCy1iZEWUx5olQxlCq/tH6Ghag3fMr2uKz+6gGU5P
q3dXhYpkjCt0Wu+wVpCZnXqsjHyrqiv5qwh8aJG1wQWFI+jkRkUQ0ncDltOspFhlgcryvsjuatdQ6FbZ
yppvAUACmgqhmXCAjacgmfJ2VBg7qj8pFAfqpjhTocJLij0OCA9AyuV+lokokDdaagGu7b5j12GZbFwi
GDLcQIoQcwOdoy80IiNJClSFM4eKcR5XAxMPSXn50klvsDdhbUGbaP3RZGeb7IP4ug+syrRydqD3bWPp
gRs7AJygj5lIMGXN2IDQiAQ5fdUmS424hm3bRcI5OSQM01O1JDyBTwiBj3G3EnmTkJRmuLq3s7DUwhs9
xREiLT5T3VNFZn1pISX4onwi9oeaalTiLZMcSDk4HFSrnjvwfEFVqEg1g4HzOtAeABd4fVir/l21r913
UgVLwJQZ+yb7UVE9BtoSb7aYbSHY6F9PurvIzu5du34bMRTXvFhqIQ+keWKU93Z2zCchobTmB/0H+5Gh
KqJgH3ITrkqEAPRQ+B3RDbPEgiJn1HrqlTEWAaZoDrTHeMDSOX/lsbMsZ8GdnSiflPFuN67dbfS/UKkc
XmHHoi1STfYkCIIah1B+Q2n3vgNIETEC0rmv7TOhwjvLLU6fwVcv34QvOL7ht1K8ZXHr2GLhZ2eUwUOk
0XMpjOduuj5Et80LFA6gUza/GXjIemnjf45h6VKuYlV95jICK5OWfdDyQbEFFZH8PyqBQcXjtgBJQ4St
XP1v49oPVsXDGNxlxaKxUIvCn9iv32RpDWDJ9sQBUACNhEg0EDFVy9XoclMAogeoli62NereJCB+cM44
gRJyfT5p4vUmB7LNfFSE5qMT5yaMnZKRD6ihlyXj0wPrWBKErmJ2juhWKIbQ0WHkzrDe7C+cIBgsT+5y
21SsEaFxV7QpKblD2yeKeSAWmlCRBQq9KDjdRLVQKWR4l6gmHKT5qMaRsmeVAM/U6yxT3DMS9GYQ2ZSG
ot8A1aFUbVQAoTWvLcQotoabPFyhK7T5s2qFNTXwOs2AN2XTlTIA5TiqdEIxh6hcUuij5g8hOyyWzn6Q
Aim6+sDBB6NOEsVvBkOA5Np0ViF1EaqJeMEuipTaR0NAjYxlTss9SepwFhOOXWK2sqPGYyeQhNDCw00U
2rCLBSEakXtgvXDnNi4MaUc3RtqjbsZj05hc22eiCM2Sw4IP6dzcqrXvALblibkomwn5mEAosFicK3jQ
IOoLfiixQuVAieYS6GpQNOWEg3B3a5SVRQIihUYqjroED21ci4O6PslkbaJqnF3hXhX6wmqKbDxTY5IE
rXsTKaII7hpyO71J1AVDmhT+QElc5Zrv75i/Dt+zr22I6iCwWUDCmqjcaustivfYwHL5yyhrNrB0RHEv
JVUKESAmyfhy1BTDkiZIkVmpTgszJqYAG2izhxJ6+prNdUn/bVQtertweVzkHwY88ZnvpcZBNJ0VX6WG
K9AqsrsuqWbN25A1CY0NO8oPeEG6Tth31qp+yvG2YElOGCdbzMxk9mSSTG3PniVxF+4+QsiaSnXZXTsF
EuiVHV/fQJnHWk/BsmwO51PRJywaZl5rvrO/PZ2CG2NPoUQVp+f942RE4pBCqsL+bA/LL2FH9w+49Yq/
NutjIeSxUo2OVhLPiEJvmBpJaLqXXNojMGICBBoJAqJt/cw6Ui3cdeiu4r9AFcDFWgnp4bLpr06EuqNW
oH3NIWJYv93WXm8T+kU4QdbQ+aQ2UFB4QqbEvtZ4wh7l9X8CYsVThKrUwJJx35Q+xVzr+gTVxdr50FRE
wMl5TaiB1i6WoRuXKys4G5SWXo+IQJNyREXrjRdRDTXsVOEzmZ+XuRhgbx5fcQbvjiLe9rV7200X2Sov
u6qNnhMFZYKpWzR0S4GbGAdAULUWY54BnRstSOpywEwi1G2lavl5dtcv339INeD2tdY2DGi3Vu5OIYM5
eoA0KFPdX9wL03CFGWHNEhDHNijWskFbLNhY7rxWQi3eT/NWgEjATryjEmqmL2E/msMtspJwQ8/Q22ok
1sKOoAOtPRloQsrwoD5iF7sctjBP+CW/+0jG5WuKllfKvU+nq2YUc6qjkLyhfU+hiyrnH1FRppCPxgdy
CNGGsuAUdENqt2ZZrY2EpliZpDEOwhlWuDn2o50QQk0l5My4cEsXi0Dp6xqcwEFrxeOcA0ig7CocYreU
GjHFA8A5EboAU641OOeWFtLJWsk/p1uddpjfPdD6Fy1DtKEPsJN5uvkiRUaiRNdog9qObrWJysTjK2pq
Q0EKgGQZcBnT0faf4OHwFlp6XgoT452E0UEldpE9a4Tz4ezSVLgTlj5EnmVM2+olDoBF24I6CcMmUE+K
cBQlMYb2v62tOinz91BTNSo4r5DzypZRUIgz46j4BOyAzcrMT1UtPhScEHMIEnS+OdS6RgGio0KPM1KR
Ek6zpOV3NkE+Qs67TN6inYiYWBTyUQ1llExtIaG/n7BxdT/p7lddx0HCUdFPzp3E+iOMjdoWdt37mUOm
jRJywhkWDEZ64xqMNmlbOmOoDpIOl0inQa97BDaXamdjX3ddTOIZu4UjjQha0zqBzF0jaIicE47bQ1So
YN1takc5L3OU7D4uaSwDILILmmjQHSRJj62jCqSEN0Mo1WyuA4kRNNdCEJsR5YzouNlMDSMkxeXKXgpq
lr2UIzY3itpJNp05jUBFP6w5SYfNRjJVmyjK4thmr9/sGazvNbsl0dwTF/7YaH/iGrqIOLsNKEXINALw
SToVQcktinsminBgT7XmuI/C7qQEbRmoDurfbla+DSqqxhOnJelBmAsWDHZ6xvDUvzSbGx5cOHAchtSG
KhZbKv+cHHVieKwNh6tqS2McTOcGG2DBGuiNZjJqgnT2uxNv4xV1Mm00GXAlCHPRMbhYUkKeMSrm4TSU
y7QGQTwQUyMqytKU4EQkx9r7ARBlwkeocRtVyP9bh3UORLIblIXQGgQaSZ2rWAB6S5CH3uTuNiexvaW/
+BDadJhbbg3OXS2nArd1GUSH7mOMgsngjq7L50T98SmgIxC0UJJ3AKFTOZo9fTsxFikRuEQHtICMOWVd
BRKV3Ye1NYAngJllHppgXDQoeLgLNuaUcUyYKJqALiFUc8CK84mXVhyI+P6IHFMnqCbtWrAMtFXYzq1n
Yyy9XtPZimC7bQprYhSVNvFHClhtn9kmt3v7DPrXT7I1gerzarnYXrkuaPA5R4drflAk21uhCPbZUXm/
OCSGCQhJn0aJiSFr43puRohw+N3ALzXyg6hiSJXAlpFRrLZnVsjmYaGE+7wji9MUFGgc9B2F5d7vEmsr
iMHRKmjsCWgodAhC+c3OYFQ6rFeG9XiTDHkddbUrpNqShqqo76ktAZbxB+DmUJ97WAX6lAaknjVKYmMT
gxCgb69w4hVxCcWMutU9RQC+u578IXOWWVUZk1YxLLu2j/rObjlJqv4gTuqABPpurDrw0PJoU2byybSO
G28MEOHAkAuunbTxvVYE1d25Ban6h7wAjB+Bt461H/Tvxwp4ECcRYGRiYEZdV+s+6EQhb2J+gSYtKxyH
Z6kTMk4ynbyMD5RF0s1G/3obks5oPXJyAfXPqZtHUwhT3adBoB8ZxqL0Rrt42bJUcUeHj6MWA9Btn32o
9ZpVs8NXS8K6H4Va6DrZ8SsTdY3D9h1+6spcjiLeAhHJHj74/l69YyTyDW9FMfBeG1Wb59ITcdAlp2GM
hC9WiKwC35QwP66fr80fDI2EKTQmxIF7kWlbawUB8B0/x1MZDsDtiw0ImBJRyqrtXWpvelSGmUYdgoM1
YVrd0PLYymiw27rgbttUgdaUiwrjNKmfIavsHNBCO5jmHdVTld7xy8PniwrCFImtQvTdjULuRt3uPVIZ
q2K336i3uC49lukBQWVSw+4V7pgShkp92292QrJ+NmcJu5RbVJEwuxvaaUU+jI0Jo9mLCFDSosGkdTfB
zi50KvxXFLNIxLjSoz8cIYeDKvaqCHLdD63qUXe575ZTLelpihdDRjGp+NADZPYlZZpWRn0UJfeOCgQ1
NokNGVRMgyk9zIi3rDds0JDlbWeJh8jus13QX000ShzCDZYlRGnvbkMnUYkci6EN9bQKM3Ne+2DoC8ct
LApoKlWUYvHKZ/HIqfvAYR7WlgULzwsXj6LMzh2ob1ogeEz2whrOYJA2vPA1xqJ18KD90/d+kK0iF63F
x7eaQVQPdQoHooY+uZbjhN22zXlX7DNPgpjR7IEwirmatyM9Prvbw7EbJbXM/qTVcpiLQixj1J3ZiogA
yE1eMwQKsz4EbtaFartYEBC2OewhRfD1EYLv1ctaVAVqjdMYYf21rsrjfh0GliOycbf72ohACuPixJGc
KpWDm9jBsSZ83GCHx5TTUcuRl63DuevxKkxWhU1IHFESgpOLs5CGFf8RI225dZNo/evXUVKsmovKNgUm
bRmlj0atk8kERyKbhn1Kjku1H9t/CtnasFTJhzzYWvytvtOcszSEiw6tp8ZF2OnlU4Cf+5kI+HyHpruT
V0Q+wwQN1gf6zItAmXmQYCI4/b02BhQcML+5YrnIjjG+lR6+ppHjdgmWk1srkqfhesMguEyBG/kQrW77
dAEfkEzkxD1UnGvSzmXWSziIJHnraXX44f7ELnQPi1g6E25ahpjZPFcsFRBkG03C/IpcBA0SGadaklAF
hqPb9+7jBwhN7iXpWTC5FD+zWQ7D2EfInwKmz+bnU8lpl/u6mnOojWipOgONp4Ot7x8aN18qvsV4VMEA
TJhATIZsRYBCMjPcBoMXQtcoES6iKpDsM5Qc6SlWDPeFIhRi//Qpgc8FYwYkNdn9SfqDIhJzrsjSKMGh
IKqdItwtUdm+Iu1hE9z9BTfr4LS7wwQHVuEQ9larfjZHQ1YuDT+rIAWnUV/V36K9qD6SdntxpzjtAYyK
pVck/e7NNoTvOzh8/1Zmbo7y9MizmbmVtu1514Fo8ohL3d+WQYRGLWvHxbqxGJrkMKWEF2I3KXXolfjY
dNvUPWfpq5BdonMFv27LhMJQVoEk3a7bGioWROuC9S24TyIm22C1eHQaT+w7EmzEgXYOj1iC1tgelvP7
naFh7pHfQlVxyp7LgzB8o4gL7mZbNQI+ZVteS6F5VYorx326BNxWjvi+48AarMnETJJn6TZXypYcHbji
BhMn8lZh4bWre4496jIafRp7Xp7B9+p5J/JiTiSY4+okXEVkPQcF5HqUBmO6V/mhFDTjuuj5cko6JMqj
I84ygDz5AYnTRE5tA5q0RezyjC9X0LRrtO8wWeyyg9zX19O5eahNnrORipM6KZflSZPpPufm+NdVCGni
dOimZ1O1/1fPQog+sWKaEIrrluo+UTxa0d5WJxIpl1UGiG6eKzV/nSbTDzZLSdiFCqarH1A7vOWfNEG4
AY+QRRR4LAIMUm7WFCSr7OpCh0QFKd7NTfcQZeQtWgZOIuNYI+GxIp7dLbtuWuITq1DO1S2ScK/tNmMv
L9/AHYVOL+V7EzemkdzPqnNOxt26FJGHcAG4htJ+5AdslXfNFnq4hPZ68IqagedK2b+eTIVMClPNa/Zs
YLkN1RxEjs0awhOHfiR7En4WB4DerUZIgFto8pCK5JgbRbb4a9+2gPU0FhS1sZtAXCzkvxnNkOzDnk6x
JymEZQjfBuHiqI8VpRawoywsJKGmmQdVE1ZYosA72u/QrfNUxZ5UuNNco24FdfWdDKdxxwwtswxgGj1I
PGCbBZlZyMKNLpwJAuJskeGDsvYvtACs1Wph4ejRo/Prg8F6zyvsqM0YgbCWsyy2Ys9D50XS4VOUUZnN
Sl0tHBLAtnt2/57ZlyquOIFwXjQoA/q12UviHNtsnlf8ERYV4hTett3/Obtm1CixEzHLf3e/tKv9zM4M
U8XjGVmvFRuv5RYEg1I7a95BdyT5jjt23DNmMg2ewhxxEUc8JJXyv3sRRRkM/QTqQujbfTChK2qvlyre
MIfbDixn1zcsa1Wg6Am4923A+qGq328mvSPWAeW+1iyeW8IouyYfkMMLDh2GSkrI/AMtYkunZz/LFiDT
m2SItBmHHwlondCeZc/ciH0h9pXhmJoUCK+liRVJvL1ZJNBLWqtO8Xx31EUlHWtwqyBZ9vYP2oG/Yy6D
4UQ1UqDWUhodZl3biAwU2WRRx91l0arKLLWU1c7ddnitstx1XQrdIaBlhrbryt8SSD/pg9oz3mWf8UY3
Wb8tpWJqNqapzDcOHRiia4q2tJphiKq0RkucyrNfO7gDfnS/S/9m1sFGyifOF5mDEWiB1aqToYyEZWea
YHE/Y4dH6WkAJBvRvWSd06Vx3wTF1jJvqcr6ZzFL9T88NjM4JBFHbojZ/MjTOwegGyDDYi5D5/+O60o6
fpw66gryNEUqpT3stNq8CYTuSHhQATCf/VWx5ROP1/oT+4MnHVr1YmAlN1EPW/fdKDe3fF8laWJvx75q
xmewbGn3O9qJEQkVPBqOq8WDZGsvLNz9gPU4xsWLrUhHSkk1hIljr8jQo0VSebP5sz9rQ9Iugbbdb/0R
Ssut/dedO5e/3cb/Z5LrwUruCTQ45yWl5Ck7l1xpZ6ZmOTiyLRUVnA35BBqK9KEJpB33W2VQrNtU1CQ0
F61PsnOkSKXMC2Zn+zHumZO/EFgJNEg6R64nJnkqto3nhVfbWcqyzF8e08KVW3qEgNEeQrsewI3Ug1xJ
W25zM/N95EPpm7SAfWoFOrp0Jsd2KrRkm8PWsSJLUexO1cnteTO+y+5NAODSmLbnI2Ez7ouvMxyouLN5
ATgLVFo3eD7W/q8kJe9O0ccypoPSNC3McLW6M6qo2+eXs2hidkzNZMNYJBWwIkq0aHfBZhbo/mwtmKPT
W4v9OTOGi7gVobihF5flPiZK7ARpwXzLEVygHmGvcNSl0mt70bHN3h6dQa2qBlRtkb5UyZYknkpHqkoD
loNnU9Fte8Kv2PHWuAP+ULbPg/8R4haIYe3kTfYMs6Njh7tCXF9waW27xRxGVjNJtKDcH4qSEybQFEkD
R/o89L4XsshDwSrKG3XXJsGiDaldf4U4XO11UsJK9bsxLgjgu0OK70dl320ZO8qr2fLBAojESp0ANyhK
3LCQfZ2qjqqaj62TBwaoDs6pNJcxvZqZba3Pa3t5CvVULXSOUowh8jtrLm/BGoY75jtFq1eyle0z+Hw8
Msfd8+Lb2nTOzEzm2COQ1gsNuRYoWdzrWY174PW2Z0STwey1r6atGINxB4Z5QXDOUJwtUiiZ09RDHd9s
YVB7soBikYW2Q8aE5zW5GE4OifrIVR6ftdf3FS24NYMGFxlaoSvUltq/nFNalKljfHWlzckTWS58TxXj
zvxqBJkZsul2qzaK0TLUWlpP2TuIEjOj4msolmJPHtZH18PSvHufZVuVC6GGTyS527BmkdEDmwN91sqc
Y862vW1Zb7b+DiRFOP0Jn0nBIchKD8Jf2MpyUdzkeneOV/Cd7IDMgnyFPH4upe6wjepKusaa36NASpFk
3Q5kthCNON/3MneqnbQFCvmm8RpujO0vlT6m7xbnl3+eOC8Ge4aaQFnctwhFMyom8TqEqTTsZ29zOaxS
AhC/B+C82WS5TZ0XhehKgMCzkKUjX4G+C5iyDWjClzv8gDAIrhFnfxL4X0n94yClKrHzl/3Wk9k+E9A8
h7Wk6tW44AOeCUqLdwvbK1wL7cOtYh2KGJYQ/B83nuYLvBQ0F+PMZa7WnzcyRggV6azRv23cr1NIF2mL
66g/KFLebVgFRbQ3iX0Pc3U5Q8wzmeY5OX4x6jBmNljkMJRFS0BAduYBbJu1AMSsy6AQHd5ibUhPW/GF
/ZnfkSUVnGuo1YzbcE+nHrMbhwx/CmBk+++x4KjiubLtqsjOMuXpXH0WdkbhuSOBeRQCpgab01VS3l1n
DWOnKizo+SumLomraZCQdb4Pt4lUq3TkYCFPOcxmftyBUSsWiIxonL/WLC5x2OHKPQlhvC/zwR1pyGmc
0faazIbpS1tM7UylhKEcRV/YU5klGVU8TMzaSBpBR7XWVwa97mLSlmNomMXoCRdKRCXsaS29rlatCUU8
WFq2+Ho5LA4cGHGFUFy1iXUs+1nznblKV9ljDr9FqHM+R+iS665h5LeINYi+bm3pFQZTI/q9P8VSVJgV
1kQ3fBM/C7L8ewGF6MIdmofagHO27w36niknQCaDb5IzE3uLvGXhXgKY6Kg6ojYTNHw48vPLq8wr7LsV
XAo/W9k3bm8TrZVx2YOLyk2TmSnfITLwg6tUixGWimNiHdnsi71xOTucEuPJ+ZVOkW0yOn3TyWI7Oh+J
F7B9tfVZog4EYw7MoRWcsANs8m5EuxpcZzTY6iRVcCJf2TXUkc1icdtDxxXJBrdbCFdQ9pp5g8YriIxU
hDoxexrVNIx+9sIjyAeoP50c1XL6uB86FZA+msc9RBWWn4UGBJAy8YXsatortF/xrK9CB0+1dsOOJYK4
HLKYZuwdPEN9EaSyv8wIJrJmwxyyr03zpyBi9uBq1fqRyAOE/hrmUvgxWJsCsmvmMKFwNPzZ4Pk6xtiv
n9G9fJ9UqQweOgm+1QatMrd7Bp+nBKm0ZlmlPUu8cEtqUCsOzs6uznKrOS8lOdWbJwFAFWnp/9oDuMyB
A7Mi+dQEAj+0svvY1UNVHRnCVVkbWFQpe4xzfFilJCzWW+Tt60wFPzBy/ryjWDuwV5EEgr+QAfRndHXF
EAZRLNl2ISAsPT64l55RQhN5lVL2VTpz50LRj+uoAX5OZSmaLM4T9P8Jc6N22HqaOcrTwhzpJAuG9Uko
Kqa90ZU0PWOWUDfZOZVUH7B1+JpFABqfl9+OYjq9NOdtfyO5GTHG1kogLHxTBznLpidEzlHWdNfaCIwG
0EWOtyURvd2HocY6TrlV71su/lTI2967l/bkV2mXBuNRMIgEQGyCeY35wOhwJepkyuKOHP7kTB8vTEub
AP1WMs/vdHC/vtYXynGs+xpXWzNXtRHaQzuYMo867LJteI3P48aH9ljt7SG/jSPPmRIeQWljkpmdOWR4
xg/2QKajPW21gc7yV2HRF3dvAtod+XjtLUVkF+eSXcRsfJEkktE/3EbqtWo2ozkvZw+cwQ+LKkH8zSYx
0yf288S80t7o5O3+gHsOFo1so9hxquTg2HgdaEFucytZ/Ed16rWeU11pWJUCNXE/2WTFCM+1al8S83A1
PJPeBMIqJPQhhoZRcTj3kXpVvWkdM5sFslv1ZuQp3M7Bhhtxm5L5mtQtXLP+ZMFBI27XOSqc50PN8aNg
fgw2E0sExIbwf53F5GdZ2kPmWe9sNArNb9jhjdAKyVedC7oPxmUkyDX50GE7Mc4TFcbF0S2oksB9QzMC
a0D7pHpSh/io53GAUeAswq6XtEbrI7RqFzXLSbe2XwL3qsy924ot36mp6BdECfK0lut+kotQ3D7BukTA
Gvl6dxCUdZk9nTiwjiVykMskzmpVXhB7+5AtIu1dOvuDber7zDjitCUBXW57ExVcEzydDoW2H8zOaqoE
b4MUNuLSA6/dHLkGO91lG0NzAf3T+k0HPYlNiDvxhLI/M+2f3Qv/x//e/M637P//YWG92vFNeAJHi+rb
i26T8CwHISvpZAeiBIW/NwaJTJPoLfCDbMfcSGeZbSGiEDbbMgJQYqcn+0d7UaajBJVoz+P8wY4qy+l8
+CL19S5Rae/lj45/+AHVCa9Soe5//P1G6ItBkev2uVd+8bPvf3L13O0XnlBVaP/92on0++0Xn/rFn30P
xZefu/rJ9eu3L/zx7e9/8On1F3/xww9+8cQzn77ztv3v56dvfPLejz65+u4n1566/afPfvL+iz+/9O7P
333JPvnzcy/cvvT8Z68/5uuOaXDriaFgBlFbBSCC1YHH65Qqty2ScbAua+MOAjTg+Th+JpQwyy44lLj+
zZdVlDleHzSqTMfoMioPrZQPlyyyLBR4qWT9BDWYdX0gA+wT99UrQ9rDrDpspraUGFx3cwzjNXASQRR3
Lc+mjlR/Qx1MKGy2z1gGMgPXUcEgNKM7UJw2ngt6K/rd9sX0Oy4WubMK5e42K4crRLxukKNEovSzwCEp
gg+0xUqUHy2p3AfNQCj0/ZjKhieg/NfqQobu5kfPSE0S6n+uxdjqdkJd8jhVH6nKKPVJu8Jl6m+GWmGo
cUKRMd3ro+cwhzk7L+bXcd1Oag1KjTLuzb/f//B9alW+zZl/BX8l5UKoFaZr2qdwxbeoU3ktu1emjUh9
xavUFNU9QxPzcrr+ZaojhrblVb5HZU3ru7+k6qZUDpNOpn267cNHoXNJzch37XnxLFA0fQqqoa7YeSnT
Cr3kPXwBCp1QF/U+gQZlq2552Z6e/WPjEn0D9caL6Fd7onddefECVUy/Y89+0V5zBdAPL/EqH9j3vpNp
SF7Onv0C+0nKne+6iii1J6li+q637m3psHLE9JmrfKa3XEcVMwBPRh1P6kFKLfN9u8N1tuCqX8fHEcqV
VJa0e9sT4u8n2ALMz9S2D3/SzlvpYHJuvWc/T/qsuZZ9F8/yAfU3b0D5kqN4BZqynIF8cvvuB9Q0vcD+
UXulzfqB5rqN19WkFIt3P3Ad2vf4HP6ZqWe5kY3FVd2Pc+5GO4d5Z82Aq7G+qM958sOXs7XznjRioSWa
VFQvcR69j+fj07br5TL62kaY6yvTAL3caoRaWx7lpy9aK56TjqqvKSncanzf5xrAvP2uzdz3uW6O22/v
uf7uk3n7uR4v+Aq8xvG/QJXYk7wO7vuO3audwxjHdh0lPVTNOvY39p8/dy1b65+sNvdJVmG+ELWkT3n9
cdVAR8npKC3tJaRVI9s+8Czfej5+uRHVse0zL7clyNvrqJD0a9k1z0b5cpaZxusn+cq5qKZ9OmvPcZZo
v9F+Hv9ebtuGot6pWrfue43Vvc/E9Z+Pz7wR9dBTiWoWEPfP6yle9ArmuqaXbn+pvVd7X5Xwfoq/PM/P
v5kVxb7K26m1eq53+O/jfK7noyr3B1Ga/AobpkLw0Wy8/kN2zkvTz3i8fS7Vzvaa46mXno8C6K9HqfdT
WX151Z3Xw57nff8ivqX+fyX6JD2vjex7vG96xpPxmZf4IFdYNf7ZKNKdxvrFGMEz0bdxzVefzAqan427
p7E+HgXBz0SN8pPx7GdjjI57jXjvqxhHvP4Gr/9jXjb1uVpyge18J0b8JF9Mn/lOlG6/ODUfvN+usetO
+y++LtIcOB5PrcLur8W9XuSTnkS9eG//1agFf7V95DRv/Qrsf3z+xayvLscKusrLnon+POMF7ts2q69+
GCXUL7bP5b16nO15Ij7P5uHKp9nmC+zJk+yli+3Y+Tq6EaXkH8/2jcvx+pl2DqvfMMfeiK9ci8/rM1dj
nV5j807zk5pvmv8vRZ+cjkG5EnNAbb7iDda4t3M19eETsd6f5NWuRJ+8lu0Px7NnzPYcf6LoUtw3tecC
q9WnfYb3xdXOZ/Mnzc/jMUsv8y0WsvfxeiGbY6dizrzKm6a1prXwwvT+eZzf0lo7z2f/IK6j+a9N/vnp
Pf9afOa1bM5oYl/M9oGfRZ+8ETv5ad+j8JXz0bAf8InS9S/ECnqv7Qe89Xi8dTZG/EyMAluibmnX+wtT
e0U7uLHWfJ5f9odN+4P/qbHQ3HuG1+e08V36QnvG+fOmfj7FP6/yM29EI5/zZ/TPXI0Bupg94xPx7wu8
wmW+/k52Vl7w72Lf0Hn3ahp3qkVDF/tpKiS/TT3pR5Pq86Vb74Ri88cnoC798Sm+foWKyK1Ws5SUT926
SDXvpAOeFJZfzzSW37QrvAldcOhphzI4Xp3SEH9Myti438cn/V7hAVNVmrrXev0NtMnVpi+46jh+P4fP
+jXPfXySV1J73qLudVzzdXvvFBSp7TpX/fNQ6H6cn4K+9ROhUU4V6VeSNvlbt37Cp4DW+Jnsvk9Sn5tt
c4VzKVJfomq3FL+hzX0Kz88+DWXst6hv/rj0xqVdTR3xS9Sf1uuPUsX8rPfb43zKM1KsvnUWz4/r8NUr
1Et/mq9Dxfws+iB9lxrdrtd9ht94068v3XK1B9d+x5/xvM2Dp29d4hXfSnrdP8v+vUwFbe/zVuvcZkbb
J+ehh+7j/oara7fa8U/E62lMoe99DXMvxiKe8dZraI36wa7qiuPWX49TuTzUvWNcMPPe8vnzpv32JK+M
+X/d/oJO+mW2IObGGSq+n/W2XcXrjCsi8ge3vS0nisj/3gxmJm1wx55SUmN9PPToZb99h3LTEVam+DDY
eIPN2R1MhkivZQIUDyJ7KqK1Wg9Xx5secZzPscE5Jr9Z+hwSs81tZ2JWwHlAB8Fztq2eUu1y1p1U5D20
NMlAP4KSuvP2TyeERIdKtYd8IsJh9yO/s7oxhuyJyBae+d3L5F9kZhhkjzDs1hBlrT2hkWEgvrgWIHQy
Be7JUK/FprJQZb+yRyHOPQGDo8C4C/5kwRTkSToCkXUYelZRpb0dRDaT0tnB8RbSg8V+1OTKocVFW9e0
N5l7gAFvh8luHVtsG95K/dVVc3c+d+ZHg/uQld1vXTbbIpCoLNDC61wm2YP+92QgkjmPZIs0iXFIct+O
UV6DCgd0whuqkKDy8/3gFyKK169KZBOHpWQxhlkurqZOXko+FqrY513F2HaIqY0kYkssissMbgh10vK2
AavIMUAph81UhOvBziOdwaxxpIIO2ty9Byp2gJvmeJNWUIY0R1yInE7AfJIyvDUnxGi4whzcoEh7Uut1
KIXDhuuQuhYOm0WrU2HZ2RxmfSiDwiDrxfSFTQ2RHSIwXrRadPbKl5FWpCov6Il50hT5lCPMUYM12sru
7+0sFhlx4eFx05JOnFziQmxjpgCU1nPonlAdIDu2IAHhjLUFZD1afJMpoEhHzuQB7iJHDYfOQCXtisAw
WV97hQIVtS9brJWUBVyP2rWqPKVh02WotAMF1oecly6fSVyCY0Qy/fKlBZVWiK0zZ2m42k/AIEnSWrHZ
dZiKSUOvzlok5jvuk1Gve5O2LLOtBeZepAUynAILLWbIUQiXJtm73kTotW/lUDZvN0c7YAFLOd5ikJMb
Wj1/1W2m7Il9Zn3PwrGdzYY9y1GbjTtbPgrXqTTqmU15IEOQzzkKQniSDF9UtXJ2jsr0Eouc9lnepcU4
ItmbI0Ziq1Z+B/RpiC9BfSjHuM21CU376IILYfO4SzJ5EvSI2uY9F+woV4UyaCWZAe+RLrznvPuZRmUi
UlCqBalOfAq6qhuDTcTVVQZcBP5SIN40o7Al5ejPRttZwtVIa4dAwcSQJAq+amueNzlU74u9EP5RQlIK
nTrpigwj3ClaPYvlqURqAg65/lAMXtVVisxhSAfsbNkZgJIj417fh1e1wYlYDHHohF8n5jvAYqka6H6A
JTQhBR8ITU/hU+zkS+V+2x22LvsusKKi7g5x0h/5wxUtGcy25fmcZiIN9tAVCZwWhj7jvWyfORCCGISn
E/JYcL5UOQ503gsbqwSwr586OtEVMjE7He/NrPShEArAHhVIUkH4kooqPpyVvEhI5MaRV1pZToPcGMR2
m+FJexPs8VtboSrsguE8Xbi/JUy+mVbEpOJjS1PoYwd+iwWvNKgyrIeQLA4RFclas3wrspBewpmX1OKV
kEDUOeWkSKQqIkLAiJhxSkSC/GD7btUxC4paueZlzWpxXsm3CIn9EM2wbSKVZ26pZPYxaWS7VDZSsymP
LW5QEBOCLLNJ/WmcjgHhbCkCnSKWmbTNErDGJsK+fPdvQXvWgm05cTZT+etNciZpE+ck9xDikZ3n2i2y
ejtFW0emluZlEvUpW+4bJXUIp2GPpo0uoNcyL6a5BNYcCdXhZLBTsWUKQPBu0kdNSHLRkn4D5k4Sk8QU
G1E32nX8ihwPT+pyXeo4bAsZF61kWwH7YDQYHC4C4xPaUZw7GWGoN1nyPZU/QixbWye0bGMqEGBVgIJq
n8gEBKEgGoRW23Ltda/nY//kBN253DxuQkd8Iq6CzwNXL2PBYAIg25qettrvcraiC362XK7mENVKHckF
AzDQtXv2Z3C8uQPT7oufp+wVDGeUmHE5Iz+DMdPsTjwPVwZmUof81WxOAc3QaJ0iE/cEILypm6RcleSc
HYoSlPEm5EcJgBO9KvQ5IDABTCD+yGmbTWsJ8YI+4cZmlOCQOIRVKGWGXouJy7CBFB7HLJObulb3NotQ
2N4pFqIIvlE1gZMiiJTaKVqjpG686H2I8XlNZuztDlgTkGwMHslqxUqegHC1im1tURG7iGPFCqLA6yi0
7Me72WKBD3RVJq7IthCvXW1bTkXEeZqwYtive7WTVu/NgPbFvnw5J5F9fMxlM3QyZRW5ipLMoipRvmJe
E38bujMw90NEgEyaUJCCuTpleybOaiPZDqlyAM335VY9a7DWCkUTe3WkSuCr6HgCAInAExXSOiTnqR2p
ofr0/0O2nxOEjehIFH2whRGUCOwh6bRlrZxUFaQpnE1vq4SOWZgePP42KX46WFvOmduZAwV6op8j4L+E
fh4JbbnQQMHKyEG9j3MOIMcmV7WvZvJDQpa7/5FoA85XbqFbSXyeyMJgMkjTPKab3WdmalYlVdF6kFCu
/EFtxNCCai0hgJCJON7p0zmnwpIOxJneVFKi3fLiA4lsi/Mnm7C2J1ZRE979eskIQVCDqD6P6eRblfbw
wBbP5ENS9rh1SYwWSyZRK1sxbJgREQsgmdTlsrkacgWHxsNJUDLrd6P8CHVhQGPzo63uZ8ShhWXBsYKu
nIs3ZPLsjU6FkPtyv127WB4923SyHop5c6tp1emdwqThx/6cZNN79RGxpHz2RgWQ3uSeQYYV/mpu+2fC
dpQ1ag804Th9sQeX2gGBAel2Yfgwi5ZbaasaqNooFFZIRwn4WjrD8ufou40awf8kMjQJ15eeNKzktKsJ
UemaMjmVpfTCVY9wBS/kDNsy5xcTpBW1SaJ+B3HHIHXIhbQ2eqWtsgvt8UMJQmwWo714pI7N28GV8jeJ
XgwfvZWfwobvhfwYFnGCshiPGZPZHjtBKR0vnQDZ9m7NlmHWS4mWao2EkyVXZE44yzRYRWA2bcaLiaNJ
kVs1dF9S9Ks3KLv7zYI0a5ja7W2cWRJe6qmcw1L2JHTpTBQJLuGQIcozUa5Q3TzzKJOVivFivDeqigQE
n9ot91Td9pCgFFYAUpPTRQ3jIiPwo88eCoIOQ0Duo3RRCb4Aj+coMG2y+QJzGRwbB9EnsGhpG0mCrS9m
nIylnPcwyapZ4bAggvZoNTSLMheHLL8W2h3YCNI2CEa3I4XV6vQOLDsiucMfss6te+Hwcoft9+1F0C3g
T4ZuTf7YzbKHfhhHHbnynYyzux4sHnjwULHvvkN3f9VF4mV5jliSaeH3G7veXh2hDlVtobY2BTfywEAA
b8esPNMqQfcmbUQGe1/SDBg0mYtguxL0uTZDC8+lBzX9c/2ZPo2FMCxa6LeouMEybqrFnL3Y7sg2cRaz
yhR75LmGAmvSdxlR+K/NEPj5orNcPevfWSmtF8riftuZJ+P+YNgcNovv8ObNV3v6oz/hT2l4/fXLVPHy
NAQhpz0s1bVWfEt5kAQJRcP5h5dkbCuelZsr9fqYq+OuAc5M1Ia9Y664o+yqNr0H1+pNUFSYozCTIyq2
u4ZE5k9EQkU+wh7HZrsfkyuC2CpYzo2IJGLlst1r4Dl4fycnX+FjFR/1OyzlwbnlvfANf/t39/32l+6x
/y1NpUbip00O804WptJA396RL8v5JpMGmt031RN7i755FfuGw3ICksFUrGfqxFn8GrDBozHLZUzmOsu5
JsXU3Zf33sGZYXtnNbqj8OpTbiPPFXnwfqlXZ6okLOyZKhdmkqLYq0csreRPpPSHCgh1ipmpAHoq26rs
GLpMzDYIcUZJCs8w5BpF82z0vD90MRWskJxE6PJnWvMIfrTCJd3J/FQcu9ifp/AajVQ0JjiSigLt3Jn3
/UMQdSpUCYMilX4wILkC46lIcj5Y8xttUa+p+ATea40YdXJi0pYtc1mKiq0dE97xqvdSO1uPkM3WHllT
K2BGMbbGrdOpfR07faYlWEylVnyTxAYVXMS0/nKFB9t58nTEzqwWnI37nW1NCbvalKs7szSVksiUesF7
8CoO+t6SpphnZkgzSwxynkfJZqjbWBIY0DsWi4eb+bpb7LUZ31ZX2LXrtztT22khPtR+czYHALEzeh7B
ybXcGC2mMiy7R3k4BNV1raEpmo05kqq4bHH2bPrsmX+4yZZOVugVj6XtLTLjZNvdrX1r9uh8Vn9sVib7
qIt/hsspboWpVB7Ic7lzxVTUZP8jlZ09UWvOU+d/gCJOg8026wQbBck/miR0rKWJF9zx2akQGJQH2wpZ
mT5eSo4EF65NzTHpxee6Qz1xh+sP2Q40swQVYVtAyV9dnrqM1010h2Z2KkW+bWoLW57KKLXsSrQ1q9iH
oz6nJy9L2DliQx6b871ntRyuUKLKtpVuNTPlBcdzMlOwc2EqYJzVtVMhyGwnWppKyIajqOoph+r/fv0D
u/Uf1v/93SdGCv80biT7wmOJyj1f3DWVWphK4yzRYHR1oqobuX1YH51i6nCamXJ2i2rVLN+mLiUNLGs2
IlWt2gX6c2nKn6FSC3VlwyCTCY7IaE2/NEpiTkUbCvfvPZGtmHLsbh5L91HpTDmuU+G3wkuA+Ug37Ruj
EKveiU0c2AtMxCJyC+5A+P4SoAqhNzKtndgVUWdLL3C6Jea1l2y1g7U/GLWOGSZq8gdoUZvXB2UTBw2o
omakyVszE7Muad4Tb9BmbNDQTOjOfbK24Pu+PPVUZHV+zJ1NJwn9v6Wpo7mYMmdUTy7aQ98hyR1wx3S6
dy3DNyW12x2FyifhB4gnp/WmytXLVIxKjhnDHXiF8TVIt9RQtuEiz6LVNj2m7JDtU6u4yCrNMoQSezUu
un1q3Xq1Zz9NppLN0k4bho4+a7ylxEQWkoArWeRaeFnRjxR7WImjxFe4Fm7upUH3I54UplnYVNrBYCXX
aXttSy0gwpIVxS5QXhJAoWDQVqkqCe9e5JbxFO6mmPIli8Up/FKm1MAVkIGemlYdiugBwANSIetMu92m
UatVRottamfPSvd9/uyoi6kJM2WXAxrlQtFoIXX7WYoSczDSwFJ7GlY8h30fYQ+mHPkfol5ccstV3TH6
DSoqnLiMmvJ7yZPNRPF2bx3LdDQ8Wuh63ggPSGLC1+226QfM46TYIG0v6nmkx4N8cgebKJ4gju2Uo5cC
xAraZTqfhVRAMj6tazN5tC9FYbgXTIVzp5o5mp1C4gm2QroteLZthI1zMFS9saqosZGCOPnqa6pI/alf
dmdqgp7nSX3tzHEPG7hsvrv9Wd1B7/k2LzszldLMyhIWKuDBjB1TLy2PFnuZh2BS3joJ5hMFotSw52J8
SSNQtGclq0gFvaW2LhMLkSCMhNq2WAHfgHnaAl3KrXpUxrrdPpPhjRpXpgxusdAcY6VJj91/3712+ny1
okQJ85AJptZgR+tG7XZaVqk/pxImTTMerqlCSrLkkpYakAO2ABm7W518w87O1qNPqeiQnM8MvQNTdnl4
WaluQVa5T9WEQp2ckWTv4qp7V1txPtZtFaHd/VP+kU5RHGYYNS6lVOptaiavZuo69skpp3V7vaYi1yx8
tQa9aNUdQMuAHKtTGj7h4jiablE/4P2pOeGyaoM2n4V43FaVjfu+VqnC7jIztb3Faa9dgP2SzpXZqeU/
Bdgja7+FAqmw9WhDxS6UVYsdemE5n2jFFESS62g8BOjTV1Wrm7Polufa2tq3Z+ZnpjeKjVRQhtHLVHsW
Kaqpic3ES9qXaEGkgJ17iuERtXXF7SpTqQKmuFvs7lRTVrLajdYjsu1H1D+xQ28QyUO8tDzlQk9F1HZ6
9bF2L4g8g2fgXGCMZ2PgthiRaAuC292TiBzvmWVj7ZOy1QPDyVqNyZLzowcLHgGGjarIrsvseqjU5FAD
+5HjJYrMWJrZPjMVI1c1r1QeJ8E7uStm7bQ104bcfUYiheJIh6NeXEEGv1cm8b2nvSaKsHWm8BZZ5doC
hy33rIjYe+nDvZ3+oFOo0FuUXj5wYM7sX2sXHXm0pS0FHGHYeojyTW3ylCOWoxUFZk3+ZskgQyA0rF+y
arFJxC2Uu7x0t6zDKkty5Wp6drR7yrt2BaZWKbAoUx0GooGTLMxg4AVo2t6X3yYvIPPx+GPqbMTmkVl5
rRfFfaItVG6WQiuTLfuMSTvPqtJXSwUeA5+aVahJ5xUjWK5varPAT+Ym+X+tGmgWVIRlHJ2uWnqDIhNM
c2iyr5UomurLrMhPdEVjAveR+TkbrPK6qtLZKkBfFUmffNKi2dMTYUtmiaepPWRLvnJUAt227fN3b8ub
Z8eW9e4ULDAStG6fedbCF8VU8Hw1dgEl5Kbw+XOtRhYgf1P++9IUhtxW2FZzeLABbbzmsE33PJbw4Y/B
/ZeaxofXwF1u/0rWfaazUG/pL7LTyUcnz/sGVQiCgZ+/d4088nedI389Z6Xbu38hLvr/+D0oALTX/OiZ
Dy9SY0AqCNkn7f3nXHuBegP867rY8c7yzu/wirUAfPCr5Kdnygv2V3tNqBGcmNICyDjwH32XqiPQc8A1
L1LvQBxzaCOcSNd4nzz0J1KvUE2CvfE++fB/Snb7RTLJn/NeuUGVgatT3H2oBlwmG/19akq8PPV8YOo/
m3QZTlAL4u2PHsXdWpUDfNKZ/RecGX+d/Hq0533eNd0Bo5T1xGX+vETuu38vvffehz/mp9+lqsEFZ6M9
fuvsrTc/fir99nQwhMjiukIml/OpWnabWHOJx/YWeUevkU0WjLvgGb1in7lif708xeISn+rsrcsZO+n1
/JNsjV3TWVWviE3lvCdw/N6w7z3m750kZ0pXuXLrOthd/gwnwAGzTz7p33uL7LEzU0y2aAsYbNGWV26d
J//tLedsncgYZK9M/XWWz/s0eIP46+OTLVcrOGB+v/NkjL2ja7Inz9q/15zJ9TRYcH4/8dHO2VWu2XfF
YXvMOWJnQzXH+/PJjM/2CniI7d3zZ7A7nQV/Lb13XXxAFEUze1CAmuFiKoSpkygqvfiB35mO6mYlhbGd
evmVIMFgu8OG5rlS5Fy+1RbMW/qt7mCVmlQMPrqyp22JFbJES9MB46nMnFm+01v5dHKnaQNh6xXSelMh
3RmCSFZRmHaVUNtIPcHPB3RR8cOUrMwTN01EdrxVHt1Q3rtTZNZeOlyg0ylQ4sz04ReXivh4G0ag8zwV
2qYvmvlrOxanXNUp07+zvGM6C7cyldNpn3d1MDhcfy6CuPBt9NU3ZTvv2bWY1xCxC0Qdc7/U/HSyA8ds
5h1Nob5mZvLksZ2dS9OjkqXfcOXOFLag0/I2+G5bS5B/ehI15pU8thSW7CxPRQ2nra8lc3T1+aODYbeZ
i2xtoXStF/COG+UVH+y1hWlrzVp1tOr12rIFRa7ivn06mOG94sWwZ7Kq7WHSePRX1o2Av14x1o29xFqZ
cnj2TKeqlorpVHwkA9x6+TJr3idJ3ukQ5xc982qz8SHr7kkrNKdmtGkL8IE8DRZBIE7ktpZ3p5haKy3c
TDMeTm1rUz44xOodHCv2b4yHqxtZ4WJ8eNrvJb4rWzwCsmwQamZG3Ld3zOaWlsY6HrdJOFZd2qdZbGe4
3APMChCml5am8MsZ1GM87M0yxty6pM3nvJ9Iy8kcnmJX9pNXmwWs2jQF75v5PZkkID7fei4KhBVTSRXG
jdr+C3aVez4toLcAYnJ6N1s+mmpac6pQCvUbEC/HpfdmNbwzoz+82dD+9ZLIZpiGpqT7nrmQexZNwru5
RrFwaKnsC6IpU3m2KA8+bt2BIlRyGXLKw5BF7tvZiOYIKsZher1yK22U5ES20ddUu1LvquiMI2ZXJlkd
eY0glrNuRLTzuqrTa2tgq1pqQFrHAjGU07zTe6c3RonAJ78wC5OFK5vFmb7WV6lFe0IM3vL0FpSDHBkK
HWw9NBxsleuOtkk1mHnlrFhAEYSdRMiQrJy58ut9QEKrPuI/BxEvtWds88660QHmpdKotFsVt8KMGHvE
5qz82COhOjmNZ5Fn2cb7pzjU1u5pdI/iuQlOl5NdfLFnWfCpTXT7jDn4eSmrNFe1yTAn4nhJrDLNULck
9tRNkYOM44gRp3OxmIbhYGlkNXekfFjMShNxR6oyqGKG7ZGq4oc5+AubW+KjYkVT7uMsZTok0JRUgJ4N
RY7zmd7UxdD/+Y4rw0Cu5EzICiVtE2mkXA0ZkNB1wYcvumLV6RdcxsQVfn4UGikfUAzknMvm+LtXXIXJ
VV/yViVVmR+EsFISFQmtLdw3Pu8aStbUp/iV86FC80EIy1zLtGWszY9CYwRf+TGv/BPKnpzOVKdeDKmc
5/3KfqmXQjNHSiwvZJf9GZVhngk1lTPRjKQPIwWk1+LdN6ZEh1z5JJR/klBYGhTvydMu6+SSXCf41hsh
+fJmfP1kaLy8lmnghCQUbvTn0SrdVxov70TjXwyZsqdC1+g035Ls1Une8UleWYph3wlBp7MhovUKf/9J
6BHl8i9SK/pZKMA8y57RlV+I+57iPHyW7byBf1+lnJerDF11CR38fjr68LlQptITnYv580M0BpeSGthr
vNTVGMTXfGL7I1yL542e9Mn2LL+SlK9eD7GjD0JG6XJ03el43tcoJfRSfPdMXOdKjJHmRtKRey0m7emQ
JHoxVIDOZipn78Rk1i2OxwpK8lNJRed0rKYTsRs8kY3CjVAEkr7Qyy49hA8/HyP+ZqgSnYm18KhfytfR
d+KCL7Gf035yst0ivDPVpB/FbA9dL7+ytH0uxodjxnpPJtGw6Dp87Hn/Ct6SZFNoeeHPN+NGL8bWBBWp
YdP8Tl5jY+doOsvDl3Mtd/fuYLAhAzltcM8sfQ6GUUzxynr18ue84pFzRudtL+el5lftEDrcZraK6fNk
5+dM2pm4fvKry2mXfcfi53JDQC93zdyRgbKn+Jyt2uKTaA7tCT12D8UWdwqXDLp2HyijqOsYVvUSI7Go
kQaJgGqvEHitt/A5z28GcIy83liSdYnas90u4XP30feohgk/LEJs0XxuABY+FytwDWSzTJuJXWGzM21C
7h5ROHxv5xvI3B/uLFOTpmiRlxnaG3C8xZnPRQzmiulsfkkTW9Ya+JKfc9aX0v09w7j4uQ4QTqE1VYnV
yemZxTTiKXN+xMvM6nDBCgpXM3zN5ONS/6Gz3PmcRzVTFFNpVVx493/KiB2eb7qrWivNDpsVoStJqBR3
Th5RVXDXq4dw0LdGG/b+t9B/3zoC+GrmGma/CujyOT8kw8AC59HkuuD4wkFlnVJJm7zesDg4Wj5uJ+5x
pEYyIKcoI7gme6E/kK3YWZar0mIlc4ojx7uYxoNOz65du3x97DTzsETBD5E0QXlRfCjzoyk6Quc/q62H
WqyrmMGrcsM70w7/zntIoGWGuWwG/bnPLYdtzZ2TQ+U6Mv6zzY4/2vVfP2faLs1/7oV2JihAdgeb9f/V
dXW/TZ5X/LqW+B/euqqSaHEMo5pW4rgKga5MbUFdUDvtYnJsJxicOPPrkETVpIUApe0orVRGhaaWrrSk
GdAUmuFQQqTtHpE7LuFm0v6LPefrec7zgZBCYr+fz+c5v/M7vzMwwH7DgIqPYQMyKGRBQMfvY177PPoe
WVahXwIfpMdwhh2/U8H6YjXGqaj10KPLj342/+492n609ej+o5u750ANGDFzioPcR6R7BxHwPiLwd1Dr
GBF28//nGKkAJB/1fv14B2v+3qNv8ewvUCEY9IS3MSbwJUYRNvFbiliQojJqPuP//vEagWc9ZdbA7e+e
xzgGRAc2OTqxyVGBh/gEl3bPsQ4vqUZDDGYH9YZXSc3WPD+/3+4n/H7bGC9BpWxzxqbfHnj0Nj4rtc9m
EB2RqICvice6ZArXPg9IN+PKCvGHnxa//lFFElZBqe3JGp9/98kWaObR9Z7cApUyvIPTJqOzPrJafRdQ
702+x/uj3t66xBE8nbNvzROcpU+CZ3Sad3y/bmeq09PFWmwsn2K5RUy99ATLKuEehWscktx4pQsnVcUK
QwFbpmM2V9T6UXM/p3VYAYrhRKroSiGY/E2IAZJe6FciwSNXZ46RNUZyxRstBsub485Zhv4ihESbbsHH
qvOdOZzCOJmlumd2GEpKds2KOOIpN+wpeEgL5CpX/Mgo7DqCOXMTemYLUOLtKdwxRSmPY//XIBItPdIv
wur1tZLMEYXQ+uC11NEBOXdBrJmx4jgUzRvO3mi2T2O+6zD2i46COAiDT3ZJ7Oj5m82GOf/mB0Aj1Ypn
oUHVp4CbDGXQAN20OUBRoGKgwmzoseJCb7r062K14FialpB4ullrK1gSYCzqzSxvIjoe7nZZaA4h0Udw
PeSY6HQqeHRgcExTySXaBvzMGyQkqKRxxNqEet+sdadbS8Vq0LV7CpBq0yw1oC47CWMQFgxvBhsqMBmn
M8JRJ4zFZTatWg5V5ZvZqVYbmDVdkBIMTEfiGtV7dsRYPSQB4Y6d6CCElY1zxVyp4GFfn2MCbfsuB5tz
J2tQuQTU3U6ZBzHfNktgYkGrzdRmm7x+uEwec/C7VACKK2hJDaVMjINj3Q6SsH5j/pibgoxhLYRDVB+W
nkB1JGS8KCkwokUhO0VXU2VlN4mNiMvh8HHB1ISCKeQQZ93bpQ8xxbwsqWm2PbisFNhYiD7mfioUMIPI
QnUwJkpILEBaHqRKtOq5p/yFmCmTval4U22mw/N4j0zkPaFZUAD+WKYLPZsxM5zpFcGThYK7vNUyrhAk
8mbvYiQzt0aJrIWOhsbjQBkztLR5+mHYHh2iw0GRJATPoawTdSILVYowhaIy+S7EiDHt6kgVk2JIrbzT
tlkxcKCX/C2A5lFjEVuxE85ydbXPW1B/UfgoCAFzro29qC6BjfnQs8jJa/VsWoEuxEtMq64ZJlxhk0iL
NmmlDBUcoe5a0w9KjYeLtHcC7Ip1KIoEvGcZ2r3FTsnYvF1bmPHQApfDA6YWVCVsyAdwuW6r0/ATGTJq
IN+xYn08jtu1lz1RQp77TnkStl0sTNhV64enXwen0OghvByb2tPchLiFdUxqUzkIJxifLFyELch9QPDw
UeWVkqM0erK2ZOb7VM54QnnfiAtRSbYRdYbCucs8rbX5gyYIrPIlFCIZK5r1/HStbtwvZBHD9tccLL68
f0Kl+Q1Ez1w9quq+YRHNYeUJkq30y4ojT8peqkQ3jFNc6x0wG5rZt4CPJpMwmvuFyCDL4wbS1hNp52TR
yHPsTKnwWMxCQ60YeZRK14xvD4/1SrndMesyZ0821AClAekyAcUqQDW79rIS45A6iS4PazQyAnWgnPhu
nrghHg85FLXGMoosUDaaHwqCfdjaF9ZUzbyACvm6KDlGJVTRY6+8eOjoxOTvjx3OpCu0aA/9LFZDTMrr
YERVfL4f3GwsMjSATydimwttyCoNFhezVvhZT9Cvb9S65nkbGtFxRhVnTZOpDPm1AgYcXYLSXnrbZqv8
VHMZuQJmxvBbqJGmPAXOz5xGpYm2yiHWI5zM8ywy2/2cDPioEm00I9Hu7edS4IrehnHSVsF1YK7iqLeq
H2AT+pmNohzl8k5kU0P6AO5sniIVPrPN2bHmhc5wowQ6b4qCwVj32aJwpM8whn6vZSHGNBk9c+TX9By/
GICoZrfTZREfsxG3F3IUkPCSLxF90dXZyNszQ41ShK32zcSRcYabXjdjZarTOWW5AU4pY45GTs3GbiXv
2i3KmPbanFXZ+3Cd8V4b8LM6VYyl4Ld5E4GPhqUvuLZwz3HVaRXImfF/tNdTVSOr0RI5PpcFoXYldpKJ
3Cc4MAtdZxJMdOZoSBszgZxhGC0zxspZyDkVLz8GZF/Q7ZhxAXHNqmbzBFV8FMGASAKzLjtHR0IzdAhq
jZM15NTYMYa4lwcIGyM/ZwGiTFRPlSYsKd2Y6+JCawPzJ0iYVBTKMZ+RmRIWbj0EyCPaUJKLbWWBM8pQ
FVkjnakkWaROkZiMSK2bAHhkp6tRNbgOX50SsOooG0ID2AyPLkr8gsCh0M48p8BOK4s2gnUDzdkhzo8Z
X5YGk0Vuss/v1isATv5F02p5oIVg5inznRRD5WAHVl4QhGH1vDzIITMunaIE8sgMcuHBMKccSujfTg+S
P3KptikSTKDPo3Tf0U/ws39xFY38THtvUBBYGpk/MR9w7czoixbaglPHFOmjGohzdXCJYF/XR2mhrKPP
MYezRAjK2fGTOsMB313odUW6eXFo1Mn4tEhftulR7bCJcVPNtEQcp2khJEPaantHsyAY5euT4DjEHRZ9
vfJSCRBhdRPuxyxy5/W3hKLZ8IP9hdZMfJ75Fmq6PP5s96PHPwN3GeuFUZ2y8JPrVAUMmeTnAd/lym73
gypsUtWOMU7/k91LjKre5QpvgKsCrruDfzMy/PhHPHOHWOXIp36AvxHKu2HuR2jsPWSVM8aMDG/mdfPd
CVH+Gev6UV0zujvwvu/zWwTPA5gyIrjbjBj/dfcTZJ6fQ958n7FeqGz3I6PJ28j+3sYabZt4f3pTOIZ4
+PLJfXoLrtIGd/8Uj7+PNeW2ocofxlsvCmFgQwKyFzCiuoKx6TsY7aX4siUwqLpjXMLpnJzynYRrtyS8
flGi1RTS/VrVuvpOMQEo3q0rcAk7Aj6XsyDufBV//4pZHFxLiBgXV1Xw94wKu6/hM6yo6j8P1XtZtox9
i75c5zM85Y7UPlsTcsiG8Ar+gtff4Lg5cwmIV0NlcW4JReSBvOYFPEWfRS2j2pnbcF1OUVV4HMfgosTT
NbliRzE31qWRP5SO2FL8HNWGjkBiuQSaCvJQul7YCI6N83dHIfBq3q0oFoqtNvUB8jGoxXakd+4JKUKR
izymx0WpgbWOv+wgw+Qh129yT3tGqukRe+SqT025IwffwBPPuDd191qXHrmMZ91mggoX46MBdkPa5LZU
4KKmuy5ltqSmG9/9tjd64ZjzyJ9Zx88vCY3hYyEFUZE7ep6/qfY/L4/3gYxn2843mZfiaEUPZPSuyfRZ
kxJUdowJ68Z9Qt20ptp5012HyCE8L9ZkxtnCW2v4hD+oYnBYMRD+vG2vE8eRvNwUl5Gyao5aw2yOdZvV
INWM4Jgt8/8PXnUe94nUaQrjQ99znsgFjFD9hFEqujLktKxhxSJ+HqlxpD65i9GuszYydROfawWyObiO
z43wXnjspvymHEqBYBb3j3S6M+V9r776ankJRXzARwhBIXR74dvRzIYCIhRGVJtUfY4iqLeI6vdYsTM9
XdSSdizjNwrlNiBUL6R/Y7FEgFL2UpAfAmagDllxDMdaWS9ZY6EYeyS6oAd/VKhE8Zhy+fDbxUzfcBFE
SxrN4+8cmYAU0zm0lviGJ43VTZc4EAaeQfsgjKnkdYvqZBaP03JWfNsstu5if9wzyPjGcddmYIUGiJYE
KrDdCYgqJ/o2Bp6wJbCTKSj0WrWwGIVBXgtCb4itYKzfu1YWeawHYrylgGihV92jV4khqSyNlQRkdgXM
yMn++MaX8kpIkKqDl3COemGZL2HgIHsP8Nfp2NLQ4TMBXO1TluFkJb4kQzSLYon7bJ4JInJmIsxMQT1v
BgWMLz0DjJZoIrRmhVSlXJjxeq3RnCVcgpgjuUKShNWjvUp+/BEzaNiJOLh8pDHYagyRktxJIWaDSyxu
hkh7DY2y4ozXt7GJXvD6mTCyaowYC1e56bJcmCaOhS9YA0PXdODQtRcBp5/xytHyqkEQrBhohWFouwNp
z17hBwjFgfc/N9MDYcVDIxMj8bgvkQ6DaEEAsDGsS5OJuofzChsq3TpIG1IBM4E6OUMM4n+CP2YxADnb
yv3ybJ3pSQHWhrMT7BTmMbo5YZax2alWTV2suWQGJIuicHLKQk7VCVS7MRDoRX8BrvFBu9r0NBRd6KkX
Qu45tzFPKwfeKYW4CAIXYAWOOwKXmGtoqiPPNBeFs962LhnAk/uoxC4Xm1PmnZuoLFKDYGO355IWabcD
DMgG3YBnJLiijbaKCIJVuXidkV31yExl0hWAWBVeD5O3jT/s+gub0EtxquG6U6/N16QgiWi7+MCtN+Qg
NYWG3PRCF8epWsdce1EVA8jvkHIWbikFCGzZtMEMCMCRsFncQRU/NPRe6fh4af7Eck5sB1ukBniAZkuF
JUxGn8Wm6vBFHdh2g/IaLjiKywA2PPJG6B1zVuWwOBfnnFmLBqryaPiHgEgoddVFjSmYJhjOwH6sQ23B
LghFQLu8vP/wy/sneIyZP4pDQ6MhIgU7pCdSKBi2GVZ/DPIeQ34t0CyDRRqpl3Gc7b0S6MgeMjNpcAgW
7cnWrPktiyGYoretsGXhLCRn8wQJuViVzr6DMo1QqlZmF6/nctyAagM/dZb5xpaOo6J4CZOJEXq9PvXE
QNJ3ZmlW3xSBynqLk6gxXIPtepmH3oRNjcQe0PXuZOHxyLd8I1+7g5N6Ap5zj2QrZrq1WeS/WAaELnAk
5CV7Pce28BJr5bjEjh1vn38qVhIGjdqOrI3qxS/4aGrloKd+Va3Ai+ohLIpyegSiURdkYod8a2gXsc90
JLmY2DcT1luR+rLn9WWesPz2FOLnq6YGPi8GUpAO6o+NJjYNpxjmCqbYylVSnaQFxQy4bIPmYBPn3yNY
BZHPCvz0qklwXIzex1c/VlPvdKfVGNw7NFr0FMdtqnPsqrmYg1u6qwmT2+cf0m9BhjqSS4gDhTVHSfMO
3lcpW8lkqMQgc52j2rBztFvT2LzDXh1EIaPES1jmNCjhODIPGq35NgmLWgWb3On6uPfFgRHw37JEG3Dw
OhcbB+OLCfPRq3alTDevXBdpfEUeHZVSw2i3/U2XbpKqFGYE98LIirFxT9FIdGOrIcUieP2ypDMpiMRt
amv1qOM4ruW5R0GCNFIJsE9PA48IZJCboI6Uk2U3D/FOq3Q1aB1k50OotrIRUaeC7eyjRBdVs4QDiRwc
IiUgcQiejcqX+XQIHJFYFsjxK1V1KrRXFls5cOkwmo7TUNKTYX0Jbu4nXtK8pPphTYwpthr0fvxC8IeN
OtqomtogoEM6s2bkKsPLK5fIPTCdWF+Qj8lloZgfhGL6CzML/1nPs0GKrS8MiR7O7pXH27srGO3YwBhC
8Nnjaxg1WEGNIIqNbIWxC2KYm3POYhTggcRTzPUkCuJiCNukGSTRB9DWic9lrnz42TWKopjrAoe9bzn6
FA/ZtKo88fU+oeeFJ3ZaO+b+pA60gZ+hHo7omyDmdxMrr59nfO0nRgpXFXf8DH325BZ85u9Rxydfh7Uk
J+vLLJQqF8ZP3eVyrN6qI6MJZU3GsgEca7LYR8sOWFQBkkXoULh7435dTG0GiiPuliRrjRSUOYLTLZx+
lZSRIl96Fo7LChElMGNxRTYjXDgDDfJW/ZS3yw2KZasM2z8rwVCxdIrZMTTdB3LtV2WRQQiNFRraaM1H
23QPU1K8rYv+C9d2dWTw8yXQ/YTp+L6ZyiVO2yqkbFwSran64jW0eQVwhBxa0McGJkWh8mKp9AdfwGO8
1YUnqRYSLZKyTBef9q897d952v8efm6dfdq/8rT/j2er3z5b/fTZ6rVnq1eerX7zbPXqs9Uv/nvrm//9
83Obcr61Yv4akrjYhgQvKMrwNeL2H3IIjAM9ErXhjMuLEm6zWaVBBMeGJ2xQwGahrksSaJ+jkHCWDfz1
Ve6wzSy2ybNXVPgmCAh+LEnQOxLD+lIe75zkk26oIKPNGrbxyjVJ+NWBm5UoNfsyZ5hyUEzHs4I07euS
zHuRk9a5TdYwf3ZHvlqXANllOXJHQn5fqdOpfc7gM+sP1yV718+C56fdUFHI6ypCZPudzvpGTrwtrWru
/rVXuNR6wTGbEPgHyoxQaWnRsIf/2DsJLQgQW1G3kfwbXLBC/zK16xer4RpI0yWByy/NttWxbjEL5KVk
9VSaNMqbMbtAwoZK2cPlaghpkFczkl65lcfpJr1eSN3qGvMvYfkM3FDOBlWru3LxSuXyu/snyuVDk4ey
996YfOvNbN/I3sx3ugSRCRwelsoyj8s6Tei6QY6EaaiCt3vKKQ7J+K1p9N9xo6faMT84k/L/sqCx2KPF
uwwEvTkQY1BIIPKvwP2aJbessYFfJCJQleSWWYBAz3DWA+VOePVhDL2prC+Vjubnkcs4Sy796Qngb2fW
QEghRabnu61aibrAvHl3wThK/75XobYP50F7bO8o5aEr8+h95fjj0D6QgTJScqCeeOGFFJ5W60EF+fBJ
YjwI3jj5Ful9tZlshrFu8nbNsZSxoq3xRic72DVGentIaS32UbeRuDx3kBMENvK/HH/H0528I9mYmHt5
l9QjFacpcQXzKVzhEulDAsOHck/91TM7dvzgm0cmsuJcrzQZCBlA98WYygR8D2gM0850fJVWYrMQzuW6
7dPLwaT5k9bOfaWed0Fl2k6+w4eUExaymY2jOgNSbS0IFfXeNpNshPJWDiL9Nbl+zNVO5vGYNVey7uzQ
CPLhefDGNiyegGM43mti1BG/TiFdxrtVu4I26ivp3SJGrfCh1B6iJfcSnACcJemVMkZHsJFrI0lnJdms
s6lwLLwmV4gKR4seJzhMXhnZuy+b9Hd/G3B8zj0TLgY+ZDEEUnkHS7w8hj3Hkm3YGxzI0vvCc9qr2Egb
MTkwg9sJOkT8/jQ3KmnzBOLJyS9wLo3ELR3NZZ75gRlhN8fndGHhOc1ZSa3T8F7PabYqsjMvqRWKVy/i
YEruPHv9jvnYZxalzUMH9iWulTvIaLTXEa5ZX8xVa61fFraX9QCIAKg5bh8rVRiy7m8o4pJl5O0ogZ8d
vmbCnCfH5TJKTBFva0O4Wl+l/Ix13xO6KCJPD5H51fete+aO/R8EyzZRoN8BAA==`,dictionary;function getDictionary(){if(!dictionary){dictionary=new Uint8Array(122784);let gzipString=atob(
dictionaryGz64),gzipBytes=new Uint8Array(gzipString.length);for(let i=0;i<gzipString.length;i++)gzipBytes[i]=gzipString.charCodeAt(i);gunzip(gzipBytes,dictionary)}
return dictionary}var kIdentity=0,kOmitLast1=1,kOmitLast2=2,kOmitLast3=3,kOmitLast4=4,kOmitLast5=5,kOmitLast6=6,kOmitLast7=7,kOmitLast8=8,kOmitLast9=9,kUppercaseFirst=10,kUppercaseAll=11,
kOmitFirst1=12,kOmitFirst2=13,kOmitFirst3=14,kOmitFirst4=15,kOmitFirst5=16,kOmitFirst6=17,kOmitFirst7=18,kOmitFirst9=20,Transform=class{constructor(prefix2,transform,suffix){
this.prefix=new Uint8Array(prefix2.length),this.transform=transform,this.suffix=new Uint8Array(suffix.length);for(let i=0;i<prefix2.length;i++)this.prefix[i]=prefix2.
charCodeAt(i);for(let i=0;i<suffix.length;i++)this.suffix[i]=suffix.charCodeAt(i)}},kTransforms=[new Transform("",kIdentity,""),new Transform("",kIdentity," "),
new Transform(" ",kIdentity," "),new Transform("",kOmitFirst1,""),new Transform("",kUppercaseFirst," "),new Transform("",kIdentity," the "),new Transform(" ",kIdentity,
""),new Transform("s ",kIdentity," "),new Transform("",kIdentity," of "),new Transform("",kUppercaseFirst,""),new Transform("",kIdentity," and "),new Transform(
"",kOmitFirst2,""),new Transform("",kOmitLast1,""),new Transform(", ",kIdentity," "),new Transform("",kIdentity,", "),new Transform(" ",kUppercaseFirst," "),new Transform(
"",kIdentity," in "),new Transform("",kIdentity," to "),new Transform("e ",kIdentity," "),new Transform("",kIdentity,'"'),new Transform("",kIdentity,"."),new Transform(
"",kIdentity,'">'),new Transform("",kIdentity,`
`),new Transform("",kOmitLast3,""),new Transform("",kIdentity,"]"),new Transform("",kIdentity," for "),new Transform("",kOmitFirst3,""),new Transform("",kOmitLast2,
""),new Transform("",kIdentity," a "),new Transform("",kIdentity," that "),new Transform(" ",kUppercaseFirst,""),new Transform("",kIdentity,". "),new Transform(
".",kIdentity,""),new Transform(" ",kIdentity,", "),new Transform("",kOmitFirst4,""),new Transform("",kIdentity," with "),new Transform("",kIdentity,"'"),new Transform(
"",kIdentity," from "),new Transform("",kIdentity," by "),new Transform("",kOmitFirst5,""),new Transform("",kOmitFirst6,""),new Transform(" the ",kIdentity,""),
new Transform("",kOmitLast4,""),new Transform("",kIdentity,". The "),new Transform("",kUppercaseAll,""),new Transform("",kIdentity," on "),new Transform("",kIdentity,
" as "),new Transform("",kIdentity," is "),new Transform("",kOmitLast7,""),new Transform("",kOmitLast1,"ing "),new Transform("",kIdentity,`
	`),new Transform("",kIdentity,":"),new Transform(" ",kIdentity,". "),new Transform("",kIdentity,"ed "),new Transform("",kOmitFirst9,""),new Transform("",kOmitFirst7,
""),new Transform("",kOmitLast6,""),new Transform("",kIdentity,"("),new Transform("",kUppercaseFirst,", "),new Transform("",kOmitLast8,""),new Transform("",kIdentity,
" at "),new Transform("",kIdentity,"ly "),new Transform(" the ",kIdentity," of "),new Transform("",kOmitLast5,""),new Transform("",kOmitLast9,""),new Transform(
" ",kUppercaseFirst,", "),new Transform("",kUppercaseFirst,'"'),new Transform(".",kIdentity,"("),new Transform("",kUppercaseAll," "),new Transform("",kUppercaseFirst,
'">'),new Transform("",kIdentity,'="'),new Transform(" ",kIdentity,"."),new Transform(".com/",kIdentity,""),new Transform(" the ",kIdentity," of the "),new Transform(
"",kUppercaseFirst,"'"),new Transform("",kIdentity,". This "),new Transform("",kIdentity,","),new Transform(".",kIdentity," "),new Transform("",kUppercaseFirst,
"("),new Transform("",kUppercaseFirst,"."),new Transform("",kIdentity," not "),new Transform(" ",kIdentity,'="'),new Transform("",kIdentity,"er "),new Transform(
" ",kUppercaseAll," "),new Transform("",kIdentity,"al "),new Transform(" ",kUppercaseAll,""),new Transform("",kIdentity,"='"),new Transform("",kUppercaseAll,'"'),
new Transform("",kUppercaseFirst,". "),new Transform(" ",kIdentity,"("),new Transform("",kIdentity,"ful "),new Transform(" ",kUppercaseFirst,". "),new Transform(
"",kIdentity,"ive "),new Transform("",kIdentity,"less "),new Transform("",kUppercaseAll,"'"),new Transform("",kIdentity,"est "),new Transform(" ",kUppercaseFirst,
"."),new Transform("",kUppercaseAll,'">'),new Transform(" ",kIdentity,"='"),new Transform("",kUppercaseFirst,","),new Transform("",kIdentity,"ize "),new Transform(
"",kUppercaseAll,"."),new Transform("\xC2\xA0",kIdentity,""),new Transform(" ",kIdentity,","),new Transform("",kUppercaseFirst,'="'),new Transform("",kUppercaseAll,
'="'),new Transform("",kIdentity,"ous "),new Transform("",kUppercaseAll,", "),new Transform("",kUppercaseFirst,"='"),new Transform(" ",kUppercaseFirst,","),new Transform(
" ",kUppercaseAll,'="'),new Transform(" ",kUppercaseAll,", "),new Transform("",kUppercaseAll,","),new Transform("",kUppercaseAll,"("),new Transform("",kUppercaseAll,
". "),new Transform(" ",kUppercaseAll,"."),new Transform("",kUppercaseAll,"='"),new Transform(" ",kUppercaseAll,". "),new Transform(" ",kUppercaseFirst,'="'),new Transform(
" ",kUppercaseAll,"='"),new Transform(" ",kUppercaseFirst,"='")],kNumTransforms=kTransforms.length;function ToUpperCase(p,i){return p[i]<192?(p[i]>=97&&p[i]<=122&&
(p[i]^=32),1):p[i]<224?(p[i+1]^=32,2):(p[i+2]^=5,3)}function transformDictionaryWord(dst,idx,word,len,transform){let dictionary2=getDictionary(),{prefix:prefix2}=kTransforms[transform],
{suffix}=kTransforms[transform],t=kTransforms[transform].transform,skip2=t<kOmitFirst1?0:t-(kOmitFirst1-1),start_idx=idx;skip2>len&&(skip2=len);let prefix_pos=0;
for(;prefix_pos<prefix2.length;)dst[idx++]=prefix2[prefix_pos++];word+=skip2,len-=skip2,t<=kOmitLast9&&(len-=t);for(let i=0;i<len;i++)dst[idx++]=dictionary2[word+
i];let uppercase=idx-len;if(t===kUppercaseFirst)ToUpperCase(dst,uppercase);else if(t===kUppercaseAll)for(;len>0;){let step=ToUpperCase(dst,uppercase);uppercase+=
step,len-=step}let suffix_pos=0;for(;suffix_pos<suffix.length;)dst[idx++]=suffix[suffix_pos++];return idx-start_idx}var kNumLiteralCodes=256,kNumInsertAndCopyCodes=704,kNumBlockLengthCodes=26,kLiteralContextBits=6,kDistanceContextBits=2,NUM_DISTANCE_SHORT_CODES=16,kDistanceShortCodeIndexOffset=new Uint8Array(
[3,2,1,0,3,3,3,3,3,3,2,2,2,2,2,2]),kDistanceShortCodeValueOffset=new Int8Array([0,0,0,0,-1,1,-2,2,-3,3,-1,1,-2,2,-3,3]),offsetsByLength=new Uint32Array([0,0,0,0,
0,4096,9216,21504,35840,44032,53248,63488,74752,87040,93696,100864,104704,106752,108928,113536,115968,118528,119872,121280,122016]),sizeBitsByLength=new Uint8Array(
[0,0,0,0,10,10,11,11,10,10,10,10,10,9,9,8,7,7,8,7,7,6,6,5,5]),minDictionaryWordLength=4,maxDictionaryWordLength=24;function decompressBrotli(input,outputLength){
let output=new Uint8Array(outputLength),brotliInput=new BrotliInput(input),brotliOutput=new BrotliOutput(output);return brotli(brotliInput,brotliOutput),output}
function brotli(input,output){let pos=0,input_end=0,max_distance=0,dist_rb=[16,15,11,4],dist_rb_idx=0,hgroup=[new HuffmanTreeGroup(0,0),new HuffmanTreeGroup(0,0),
new HuffmanTreeGroup(0,0)],kRingBufferWriteAheadSlack=128+BrotliBitReader.READ_SIZE,br=new BrotliBitReader(input),window_bits=decodeWindowBits(br),max_backward_distance=(1<<
window_bits)-16,ringbuffer_size=1<<window_bits,ringbuffer_mask=ringbuffer_size-1,ringbuffer=new Uint8Array(ringbuffer_size+kRingBufferWriteAheadSlack+maxDictionaryWordLength),
ringbuffer_end=ringbuffer_size,block_type_trees=[],block_len_trees=[];for(let x=0;x<3*1080;x++)block_type_trees[x]=new HuffmanCode(0,0),block_len_trees[x]=new HuffmanCode(
0,0);for(;!input_end;){let block_length=[268435456,268435456,268435456],block_type=[0],num_block_types=[1,1,1],block_type_rb=[0,1,0,1,0,1],block_type_rb_index=[
0];for(let i=0;i<3;i++)hgroup[i].codes=[],hgroup[i].htrees=new Uint32Array;br.readMoreInput();let _out=decodeMetaBlockLength(br),meta_block_remaining_len=_out.meta_block_length;
if(pos+meta_block_remaining_len>output.buffer.length){let tmp=new Uint8Array(pos+meta_block_remaining_len);tmp.set(output.buffer),output.buffer=tmp}if(input_end=
_out.input_end,_out.is_metadata){for(jumpToByteBoundary(br);meta_block_remaining_len>0;--meta_block_remaining_len)br.readMoreInput(),br.readBits(8);continue}if(meta_block_remaining_len===
0)continue;if(_out.is_uncompressed){br.bit_pos_=br.bit_pos_+7&-8,copyUncompressedBlockToOutput(output,meta_block_remaining_len,pos,ringbuffer,ringbuffer_mask,br),
pos+=meta_block_remaining_len;continue}for(let i=0;i<3;i++)num_block_types[i]=decodeVarLenUint8(br)+1,num_block_types[i]>=2&&(readHuffmanCode(num_block_types[i]+
2,block_type_trees,i*1080,br),readHuffmanCode(kNumBlockLengthCodes,block_len_trees,i*1080,br),block_length[i]=readBlockLength(block_len_trees,i*1080,br),block_type_rb_index[i]=
1);br.readMoreInput();let distance_postfix_bits=br.readBits(2),num_direct_distance_codes=NUM_DISTANCE_SHORT_CODES+(br.readBits(4)<<distance_postfix_bits),distance_postfix_mask=(1<<
distance_postfix_bits)-1,num_distance_codes=num_direct_distance_codes+(48<<distance_postfix_bits),context_modes=new Uint8Array(num_block_types[0]);for(let i=0;i<
num_block_types[0];i++)br.readMoreInput(),context_modes[i]=br.readBits(2)<<1;let[num_literal_htrees,context_map]=decodeContextMap(num_block_types[0]<<kLiteralContextBits,
br),[num_dist_htrees,dist_context_map]=decodeContextMap(num_block_types[2]<<kDistanceContextBits,br);hgroup[0]=new HuffmanTreeGroup(kNumLiteralCodes,num_literal_htrees),
hgroup[1]=new HuffmanTreeGroup(kNumInsertAndCopyCodes,num_block_types[1]),hgroup[2]=new HuffmanTreeGroup(num_distance_codes,num_dist_htrees);for(let i=0;i<3;++i)
hgroup[i].decode(br);let context_map_slice=0,dist_context_map_slice=0,context_mode=context_modes[block_type[0]],context_lookup_offset1=lookupOffsets[context_mode],
context_lookup_offset2=lookupOffsets[context_mode+1],htree_command=hgroup[1].htrees[0];for(;meta_block_remaining_len>0;){let distance_code;br.readMoreInput(),block_length[1]===
0&&(decodeBlockType(num_block_types[1],block_type_trees,1,block_type,block_type_rb,block_type_rb_index,br),block_length[1]=readBlockLength(block_len_trees,1080,
br),htree_command=hgroup[1].htrees[block_type[1]]),block_length[1]--;let cmd_code=readSymbol(hgroup[1].codes,htree_command,br),range_idx=cmd_code>>6;range_idx>=
2?(range_idx-=2,distance_code=-1):distance_code=0;let insertIndex=kInsertRangeLut[range_idx]+(cmd_code>>3&7),insertPrefix=kInsertLengthPrefixCode[insertIndex],insertLength=insertPrefix.
offset+br.readBits(insertPrefix.nbits),copyIndex=kCopyRangeLut[range_idx]+(cmd_code&7),copyCode=kCopyLengthPrefixCode[copyIndex],copyLength=copyCode.offset+br.readBits(
copyCode.nbits),prev_byte1=ringbuffer[pos-1&ringbuffer_mask],prev_byte2=ringbuffer[pos-2&ringbuffer_mask];for(let j=0;j<insertLength;j++){br.readMoreInput(),block_length[0]===
0&&(decodeBlockType(num_block_types[0],block_type_trees,0,block_type,block_type_rb,block_type_rb_index,br),block_length[0]=readBlockLength(block_len_trees,0,br),
context_map_slice=block_type[0]<<kLiteralContextBits,context_mode=context_modes[block_type[0]],context_lookup_offset1=lookupOffsets[context_mode],context_lookup_offset2=
lookupOffsets[context_mode+1]);let context=lookup[context_lookup_offset1+prev_byte1]|lookup[context_lookup_offset2+prev_byte2],literal_htree_index=context_map[context_map_slice+
context];block_length[0]--,prev_byte2=prev_byte1,prev_byte1=readSymbol(hgroup[0].codes,hgroup[0].htrees[literal_htree_index],br),ringbuffer[pos&ringbuffer_mask]=
prev_byte1,(pos&ringbuffer_mask)===ringbuffer_mask&&output.write(ringbuffer,ringbuffer_size),pos++}if(meta_block_remaining_len-=insertLength,meta_block_remaining_len<=
0)break;if(distance_code<0){br.readMoreInput(),block_length[2]===0&&(decodeBlockType(num_block_types[2],block_type_trees,2,block_type,block_type_rb,block_type_rb_index,
br),block_length[2]=readBlockLength(block_len_trees,2*1080,br),dist_context_map_slice=block_type[2]<<kDistanceContextBits),block_length[2]--;let context=(copyLength>
4?3:copyLength-2)&255,dist_htree_index=dist_context_map[dist_context_map_slice+context];if(distance_code=readSymbol(hgroup[2].codes,hgroup[2].htrees[dist_htree_index],
br),distance_code>=num_direct_distance_codes){distance_code-=num_direct_distance_codes;let postfix=distance_code&distance_postfix_mask;distance_code>>=distance_postfix_bits;
let nbits=(distance_code>>1)+1,offset=(2+(distance_code&1)<<nbits)-4;distance_code=num_direct_distance_codes+(offset+br.readBits(nbits)<<distance_postfix_bits)+
postfix}}let distance=translateShortCodes(distance_code,dist_rb,dist_rb_idx);if(distance<0)throw new Error("[BrotliDecompress] invalid distance");pos<max_backward_distance&&
max_distance!==max_backward_distance?max_distance=pos:max_distance=max_backward_distance;let copy_dst=pos&ringbuffer_mask;if(distance>max_distance)if(copyLength>=
minDictionaryWordLength&&copyLength<=maxDictionaryWordLength){let offset=offsetsByLength[copyLength],word_id=distance-max_distance-1,shift=sizeBitsByLength[copyLength],
mask=(1<<shift)-1,word_idx=word_id&mask,transform_idx=word_id>>shift;if(offset+=word_idx*copyLength,transform_idx<kNumTransforms){let len=transformDictionaryWord(
ringbuffer,copy_dst,offset,copyLength,transform_idx);if(copy_dst+=len,pos+=len,meta_block_remaining_len-=len,copy_dst>=ringbuffer_end){output.write(ringbuffer,ringbuffer_size);
for(let _x=0;_x<copy_dst-ringbuffer_end;_x++)ringbuffer[_x]=ringbuffer[ringbuffer_end+_x]}}else throw new Error("Invalid backward reference")}else throw new Error(
"Invalid backward reference");else{if(distance_code>0&&(dist_rb[dist_rb_idx&3]=distance,dist_rb_idx++),copyLength>meta_block_remaining_len)throw new Error("Inva\
lid backward reference");for(let j=0;j<copyLength;j++)ringbuffer[pos&ringbuffer_mask]=ringbuffer[pos-distance&ringbuffer_mask],(pos&ringbuffer_mask)===ringbuffer_mask&&
output.write(ringbuffer,ringbuffer_size),pos++,meta_block_remaining_len--}}pos&=1073741823}output.write(ringbuffer,pos&ringbuffer_mask)}function translateShortCodes(code,ringbuffer,index){
return code<NUM_DISTANCE_SHORT_CODES?(index+=kDistanceShortCodeIndexOffset[code],index&=3,ringbuffer[index]+kDistanceShortCodeValueOffset[code]):code-NUM_DISTANCE_SHORT_CODES+
1}function decompressLz4(input,outputLength){let output=new Uint8Array(outputLength);try{let i=0,o=0;for(;i<input.length-8;){let expectedOutputLength=input[i++]<<
24|input[i++]<<16|input[i++]<<8|input[i++],expectedInputLength=input[i++]<<24|input[i++]<<16|input[i++]<<8|input[i++];if(input.length-i<expectedInputLength)throw new Error(
"lz4 not hadoop");if(output.length<expectedOutputLength)throw new Error("lz4 not hadoop");if(lz4basic(input.subarray(i,i+expectedInputLength),output,o)!==expectedOutputLength)
throw new Error("lz4 not hadoop");if(i+=expectedInputLength,o+=expectedOutputLength,i===input.length)return output}if(i<input.length)throw new Error("lz4 not ha\
doop")}catch(error){if(error instanceof Error&&error.message!=="lz4 not hadoop")throw error;lz4basic(input,output,0)}return output}function decompressLz4Raw(input,outputLength){
let output=new Uint8Array(outputLength);return lz4basic(input,output,0),output}function lz4basic(input,output,outputIndex){let len=outputIndex;for(let i=0;i<input.
length;){let token=input[i++],literals=token>>4;if(literals){let byte2=literals+240;for(;byte2===255;)literals+=byte2=input[i++];if(output.set(input.subarray(i,
i+literals),len),len+=literals,i+=literals,i>=input.length)return len-outputIndex}let offset=input[i++]|input[i++]<<8;if(!offset||offset>len)throw new Error(`lz\
4 offset out of range ${offset}`);let matchLength=token&15,byte=matchLength+240;for(;byte===255;)matchLength+=byte=input[i++];matchLength+=4;let pos=len-offset,
end=len+matchLength;for(;len<end;)output[len++]=output[pos++]}return len-outputIndex}var compressors={SNAPPY:snappyUncompressor(),GZIP:(input,length)=>gunzip(input,new Uint8Array(length)),BROTLI:decompressBrotli,ZSTD:input=>decompress(input),LZ4:decompressLz4,
LZ4_RAW:decompressLz4Raw};var PANDAS_INDEX=/^__index_level_\d+__$/,DAY_MS=864e5,EXACT_DIGITS=15,strictUtf8=new TextDecoder("utf-8",{fatal:!0});async function parseParquet(bytes,file){try{
let{buffer}=new Uint8Array(bytes),metadata=parquetMetadata(buffer);refuseHugeTable(metadata,file);let columns=parquetSchema(metadata).children.filter(({element:element2})=>!PANDAS_INDEX.
test(element2.name)).map(column=>({name:column.element.name,number:numberReader(leavesOf(column))}));return(await parquetReadObjects({file:buffer,metadata,compressors,
utf8:!1,parsers:{dateFromDays:days=>new Date(days*DAY_MS).toISOString().slice(0,10)}})).map(row=>Object.fromEntries(columns.map(column=>[column.name,jsonOf(row[column.
name],column)])))}catch(error){throw error instanceof UserError?error.place?error:new UserError(error.message,{file}):new UserError(`Cannot read this as Parquet\
 (${messageOf(error)}). Write it again, or as JSONL.`,{file})}}function refuseHugeTable({num_rows:rows,row_groups:groups},file){if(rows>LIMITS.cases)throw new UserError(
`A suite is limited to ${count(LIMITS.cases,"case")}. Split it.`,{file});if(!(groups.flatMap(({columns})=>columns.flatMap(({meta_data:chunk})=>chunk??[])).reduce(
(sum,chunk)=>sum+Math.max(Number(chunk.total_uncompressed_size),8*Number(chunk.num_values)),0)<=LIMITS.unpackedBytes))throw new UserError(`The file unpacks to m\
ore than ${inMib(LIMITS.unpackedBytes)}. Drop columns, or split it.`,{file})}function leavesOf({element:element2,children}){return children.length>0?children.flatMap(
leavesOf):[element2]}function numberReader(leaves){if(leaves.some(({type})=>type==="DOUBLE"))return value=>value;let isFloat=leaves.some(({type})=>type==="FLOAT");
return value=>{if(Number.isInteger(value))return value;for(let digits=1;isFloat&&digits<EXACT_DIGITS;digits++){let short=Number(value.toPrecision(digits));if(Math.
fround(short)===value)return short}return Number(value.toPrecision(EXACT_DIGITS))}}function jsonOf(value,column){return value==null||Number.isNaN(value)?null:typeof value==
"number"?Number.isFinite(value)?column.number(value):String(value):typeof value=="bigint"?Number.isSafeInteger(Number(value))?Number(value):String(value):typeof value!=
"object"?value:value instanceof Date?value.toISOString().replace(".000Z","Z"):value instanceof Uint8Array?textOf(value,column.name):Symbol.iterator in value?Array.
from(value,item=>jsonOf(item,column)):Object.fromEntries(Object.entries(value).map(([name,item])=>[name,jsonOf(item,column)]))}function textOf(bytes,column){try{
return strictUtf8.decode(bytes)}catch{throw new UserError(`The column "${column}" holds binary data, such as images. Drop it.`)}}export{parseParquet};
